#include "autopilot/rival.h"

#include <stddef.h>

/* The rival's random numbers come from streams of the seed that no fly uses. */
static const uint32_t FIRST_STREAM = 1U << 31;

/* A daydream lasts this many moves. */
enum { DAYDREAM = 3 };

/* The mistakes that the rival makes at one level. */
typedef struct {
    int32_t moves_to_notice; /* how many moves pass before it notices a new fly */
    int32_t daydreams;       /* the percentage of the time in which it turns only if it must */
    int32_t fumbles;         /* the percentage of turns that it misses just after another turn */
} Failings;

static const Failings FAILINGS[OPPONENT_COUNT] = {
    [OPPONENT_EASY] = {10, 50, 60}, [OPPONENT_NORMAL] = {4, 20, 0}};

/* A random decision that is always the same for one seed and occasion. */
static bool happens(const SnakeModel *model, int32_t occasion, int32_t percentage) {
    Random random = random_start(model->seed, FIRST_STREAM + (uint32_t)occasion);
    return random_between(&random, 0, 99) < percentage;
}

static Quarry noticed_flies(const SnakeModel *model) {
    int32_t delay = FAILINGS[model->rules.opponent].moves_to_notice * FRAMES_PER_SECOND;
    Quarry quarry = {0};
    for (const Fly *fly = model->swarm.flies; fly < model->swarm.flies + model->swarm.count;
         fly++) {
        if ((fly->lifetime - fly->frames_left) * model->pace.speed >= delay) {
            quarry.flies[quarry.count++] = fly;
        }
    }
    return quarry;
}

static bool is_clear(const SnakeModel *model, Direction way) {
    return serpent_can_go(&model->players[PLAYER_TWO], &model->board, &model->rules, way);
}

static Cell cell_toward(const SnakeModel *model, Direction way) {
    return rules_neighbour(&model->rules, serpent_head(&model->players[PLAYER_TWO]), way);
}

/* Easy goes straight for the nearest fly, and looks no further than the next cell. */
static Direction choose_greedily(const SnakeModel *model) {
    Quarry quarry = noticed_flies(model);
    Direction ahead = model->players[PLAYER_TWO].turns.heading;
    const Direction ways[] = {ahead, direction_counterclockwise(ahead), direction_clockwise(ahead)};
    Direction best = ahead;
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        int32_t nearest = MAX_CELLS;
        for (int32_t fly = 0; fly < quarry.count; fly++) {
            int32_t moves = rules_fewest_moves(&model->rules, cell_toward(model, ways[i]),
                                               quarry.flies[fly]->cell);
            nearest = moves < nearest ? moves : nearest;
        }
        if (nearest < least && is_clear(model, ways[i])) {
            least = nearest;
            best = ways[i];
        }
    }
    return best;
}

/* Hard ignores the flies that player one is nearer to. If that leaves none, it heads for the middle
 * of the board, where it has the best chance of being nearer to the next fly. */
static bool hunt_shrewdly(Navigator *navigator, const SnakeModel *model) {
    Quarry all = noticed_flies(model);
    Quarry own = {0};
    for (int32_t i = 0; i < all.count; i++) {
        Cell cell = all.flies[i]->cell;
        if (rules_fewest_moves(&model->rules, serpent_head(&model->players[PLAYER_TWO]), cell) <=
            rules_fewest_moves(&model->rules, serpent_head(&model->players[PLAYER_ONE]), cell)) {
            own.flies[own.count++] = all.flies[i];
        }
    }
    Fly middle = {{model->board.width / 2, model->board.height / 2}, .frames_left = MAX_CELLS};
    return navigator_hunt(navigator, &own) || navigator_hunt(navigator, &(Quarry){{&middle}, 1});
}

static Direction choose_safely(Navigator *navigator, const SnakeModel *model, bool is_dreaming) {
    Quarry quarry = noticed_flies(model);
    navigator_begin(navigator, model, PLAYER_TWO);
    bool has_route = model->rules.opponent == OPPONENT_HARD && hunt_shrewdly(navigator, model);
    if (!has_route && (is_dreaming || !navigator_hunt(navigator, &quarry))) {
        navigator_survive(navigator);
    }
    return navigator->route.length > 0 ? (Direction)navigator->route.headings[0]
                                       : model->players[PLAYER_TWO].turns.heading;
}

static Direction choose(Rival *rival, const SnakeModel *model) {
    const Failings *failings = &FAILINGS[model->rules.opponent];
    const Serpent *snake = &model->players[PLAYER_TWO];
    int32_t move = model->pace.moves;
    bool is_dreaming = happens(model, 2 * (move / DAYDREAM), failings->daydreams);
    if (model->rules.opponent != OPPONENT_EASY) {
        return choose_safely(&rival->navigator, model, is_dreaming);
    }
    Direction ahead = snake->turns.heading;
    bool has_just_turned = move > 0 && body_segment(&snake->body, 1).heading != ahead;
    bool is_late = (is_dreaming && is_clear(model, ahead)) ||
                   (has_just_turned && happens(model, 2 * move + 1, failings->fumbles));
    return is_late ? ahead : choose_greedily(model);
}

static void steer(void *context, SnakeModel *model) {
    Rival *rival = context;
    if (rival->first.steer != NULL) {
        rival->first.steer(rival->first.context, model);
    }
    if (snake_model_move_is_due(model)) {
        snake_model_steer_toward(model, PLAYER_TWO, choose(rival, model));
    }
}

void rival_join(Rival *rival, SnakeModel *model) {
    if (model->pilot.context != rival) {
        rival->first = model->pilot;
    }
    snake_model_set_pilot(model, (Pilot){steer, rival});
}
