/* What holds in every frame of every mode, over seeded games with mazes, wrap and a shaky hand. */
#include "autopilot/autopilot.h"
#include "base/memory.h"
#include "formats/json.h"
#include "formats/replay_text.h"
#include "options/mazes.h"
#include "support/check.h"
#include "support/scenario.h"

enum { GAMES = 60, FRAMES = 600, SMALL_CELLS = MAX_SIDE * 20 };

static void check_body(const SnakeModel *model) {
    const Body *body = &model->players[PLAYER_ONE].body;
    for (int32_t age = 0; age < body->length; age++) {
        Segment segment = body_segment(body, age);
        assert_int_equal(board_at(&model->board, segment.cell), CONTENT_SNAKE);
        assert_int_equal(body_age_at(body, segment.cell), age);
        if (age + 1 < body->length) {
            Cell behind = body_segment(body, age + 1).cell;
            Cell ahead = rules_neighbour(&model->rules, behind, segment.heading);
            assert_int_equal(cell_equals(ahead, segment.cell), segment.portal == NO_MARK);
        }
    }
}

static void check_flies(const SnakeModel *model) {
    int32_t cells = 0;
    uint32_t marks = 0;
    assert_in_range(model->swarm.count,
                    snake_model_is_playing(model) && model->board.free_count > 0,
                    model->rules.max_flies);
    for (const Fly *fly = model->swarm.flies; fly < model->swarm.flies + model->swarm.count;
         fly++) {
        assert_int_equal(board_at(&model->board, fly->cell), CONTENT_FLY);
        assert_int_equal(board_at(&model->board, fly_other_end(fly, fly->cell)), CONTENT_FLY);
        assert_in_range(fly->frames_left, 1, fly->lifetime);
        assert_true(fly->mark == NO_MARK || (marks >> fly->mark & 1) == 0);
        marks |= 1U << fly->mark;
        cells += fly->mark == NO_MARK ? 1 : 2;
    }
    assert_int_equal(model->board.free_count + model->players[PLAYER_ONE].body.length + cells,
                     model->board.reachable_count);
}

static int count_floor_beside(const SnakeModel *model, Cell cell) {
    int count = 0;
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        count +=
            !content_is_wall(board_at(&model->board, rules_neighbour(&model->rules, cell, way)));
    }
    return count;
}

/* A flood fill from the head, which must reach all the floor, and the stone only after 4 moves. */
static void check_new_stone(const SnakeModel *model, Cell stone) {
    int32_t reached_in[SMALL_CELLS] = {0};
    Cell queue[SMALL_CELLS] = {serpent_head(&model->players[PLAYER_ONE])};
    int32_t count = 1;
    reached_in[cell_index(queue[0])] = 1;
    for (int32_t done = 0; done < count; done++) {
        for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
            Cell next = rules_neighbour(&model->rules, queue[done], way);
            int32_t moves = reached_in[cell_index(queue[done])];
            if (cell_equals(next, stone)) {
                assert_true(moves > 3 && count_floor_beside(model, queue[done]) >= 2);
            } else if (!content_is_wall(board_at(&model->board, next)) &&
                       reached_in[cell_index(next)] == 0) {
                reached_in[cell_index(next)] = moves + 1;
                queue[count++] = next;
            }
        }
    }
    assert_int_equal(count, model->board.reachable_count);
}

typedef struct {
    int events[EVENT_KIND_COUNT];
    Swarm before;                     /* as the last frame left it */
    int32_t moves_shown[SMALL_CELLS]; /* for how long the fly on each cell has shown its hop */
    int32_t moves;
} Watcher;

static void check_hop(const Watcher *watcher, const SnakeModel *model, Cell landing) {
    Direction way = swarm_fly_at(&model->swarm, landing)->hop.way;
    Cell from = rules_neighbour(&model->rules, landing, direction_opposite(way));
    assert_int_equal(swarm_fly_at(&watcher->before, from)->hop.way, way);
    assert_true(watcher->moves_shown[cell_index(from)] >= 3);
}

static void remember_flies(Watcher *watcher, const SnakeModel *model) {
    for (const Fly *fly = model->swarm.flies; fly < model->swarm.flies + model->swarm.count;
         fly++) {
        int32_t *shown = &watcher->moves_shown[cell_index(fly->cell)];
        *shown = fly->hop.stage == HOP_AIMING ? *shown + model->pace.moves - watcher->moves : 0;
    }
    watcher->before = model->swarm;
    watcher->moves = model->pace.moves;
}

static void watch(void *context, const SnakeModel *model, ModelEvent event) {
    Watcher *watcher = context;
    watcher->events[event.kind]++;
    if (event.kind == EVENT_STONE_DROPPED) {
        check_new_stone(model, event.cell);
    } else if (event.kind == EVENT_FLY_HOPPED) {
        check_hop(watcher, model, event.cell);
    } else if (event.kind == EVENT_FRAME_DONE || event.kind == EVENT_STARTED) {
        check_body(model);
        check_flies(model);
        remember_flies(watcher, model);
    }
}

static void play_shakily(SnakeModel *model, Mode mode, uint32_t seed) {
    Autopilot *autopilot = memory_new(sizeof *autopilot);
    Random random = random_start(seed, 99);
    Rules rules = scenario_random_rules(&random);
    rules.mode = mode;
    rules.goal = seed % 5 == 0 ? 8 : NO_GOAL;
    snake_model_start(model, &rules, seed);
    snake_model_set_pilot(model, autopilot_begin(autopilot));
    while (snake_model_is_playing(model) && model->frame < FRAMES) {
        if (random_between(&random, 0, 80) == 0) {
            snake_model_steer(model, PLAYER_ONE, (Direction)random_between(&random, 0, 3));
        }
        snake_model_step(model);
    }
    if (seed % 2 == 0) {
        snake_model_retire(model);
    }
    free(autopilot);
}

/* Through its file, the game must come back to the very same frame, as a resumed one does. */
static void check_replay(const SnakeModel *model, const Replay *replay) {
    SnakeModel *again = memory_new(sizeof *again);
    Text texts[3] = {0};
    Replay read = {0};
    Problem problem;
    assert_true(replay_text_write(replay, &texts[0], &problem));
    assert_contains(texts[0].bytes, "snake replay 2\n");
    assert_true(replay_text_parse(text_span(&texts[0]), &read, &problem));
    assert_true(replay_run(&read, again, &problem));
    json_write_frame(model, &texts[1]);
    json_write_frame(again, &texts[2]);
    assert_string_equal(texts[1].bytes, texts[2].bytes);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        text_free(&texts[i]);
    }
    replay_free(&read);
    free(again);
}

static void every_mode_keeps_its_rules_and_replays_exactly(void **state) {
    static const EventKind OWN_EVENTS[MODE_COUNT] = {
        [MODE_RUSH] = EVENT_GOLDEN_EATEN,    [MODE_FRENZY] = EVENT_SPEED_ROSE,
        [MODE_STONES] = EVENT_STONE_DROPPED, [MODE_PORTALS] = EVENT_PORTAL_PASSED,
        [MODE_RESTLESS] = EVENT_FLY_HOPPED,  [MODE_PEACEFUL] = EVENT_SHED};
    SnakeModel *model = *state;
    for (Mode mode = MODE_RUSH; mode <= MODE_PEACEFUL; mode++) {
        Watcher watcher = {0};
        Replay replay = {0};
        snake_model_forget_observers(model);
        snake_model_observe(model, (Observer){watch, &watcher});
        snake_model_observe(model, replay_recorder(&replay));
        for (uint32_t seed = 1; seed <= GAMES; seed++) {
            play_shakily(model, mode, seed);
            assert_false(mode == MODE_PEACEFUL && state_is_crash(model->players[PLAYER_ONE].state));
            check_replay(model, &replay);
        }
        assert_true(watcher.events[OWN_EVENTS[mode]] > GAMES);
        replay_free(&replay);
    }
}

static void one_fly_in_six_is_golden_and_stays_half_as_long(void **state) {
    SnakeModel *model = *state;
    Rules rules = scenario_rules();
    rules.mode = MODE_RUSH;
    rules.walls = WALLS_WRAP;
    int32_t counts[2] = {0};
    int32_t lifetimes[2] = {0};
    for (uint32_t seed = 1; seed <= 40; seed++) {
        for (snake_model_start(model, &rules, seed); snake_model_is_playing(model);
             snake_model_step(model)) {
            const Fly *newest = &model->swarm.flies[model->swarm.count - 1];
            counts[newest->is_golden] += newest->frames_left == newest->lifetime;
            lifetimes[newest->is_golden] +=
                newest->frames_left == newest->lifetime ? newest->lifetime : 0;
        }
    }
    assert_in_range(100 * counts[true] / (counts[false] + counts[true]), 14, 19);
    assert_in_range(100 * lifetimes[true] / counts[true] / (lifetimes[false] / counts[false]), 45,
                    56);
}

static void the_autopilot_plays_every_mode_in_every_maze(void **state) {
    SnakeModel *model = *state;
    Rules rules = scenario_rules();
    rules.speed = 12;
    rules.goal = 20;
    for (rules.mode = MODE_RUSH; rules.mode <= MODE_PEACEFUL; rules.mode++) {
        int reached = 0;
        for (int32_t variant = 0; variant < 2 * BUILT_IN_MAZES; variant++) {
            rules.maze = mazes_get(1 + variant / 2);
            rules.walls = (Walls)(variant % 2);
            snake_model_start(model, &rules, (uint32_t)variant);
            scenario_autoplay_until(model, 1440);
            reached += model->players[PLAYER_ONE].state == STATE_GOAL_REACHED;
        }
        assert_int_equal(reached, 2 * BUILT_IN_MAZES);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEL_TEST(every_mode_keeps_its_rules_and_replays_exactly),
        MODEL_TEST(one_fly_in_six_is_golden_and_stays_half_as_long),
        MODEL_TEST(the_autopilot_plays_every_mode_in_every_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
