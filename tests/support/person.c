#include "support/person.h"

#include "base/memory.h"

#include <stdlib.h>

const Skill SKILL_CHILD = {.reaction = 24, .late_turns = 1500, .foresight = 3};
const Skill SKILL_CASUAL = {.reaction = 12, .late_turns = 150, .foresight = 12};
const Skill SKILL_GOOD = {.reaction = 8, .late_turns = 50, .foresight = 80};

/* People take this many times the care over a turn that their life depends on. */
enum { CARE = 10 };

typedef struct {
    Cell cell;
    Direction heading;
    Direction first_move;
    int32_t moves;
} Step;

typedef struct {
    Skill skill;
    Random luck;
    SnakeModel model;
    int32_t dazed_until; /* before this frame it turns only to save itself */
    int32_t eaten;
    /* A breadth-first look round the board. */
    Step steps[MAX_CELLS + 1];
    int32_t step_count;
    uint32_t look;
    uint32_t seen_in[MAX_CELLS];
} Person;

static bool is_clear_by(const SnakeModel *model, Cell cell, int32_t moves) {
    const Serpent *snake = &model->players[PLAYER_ONE];
    Content content = board_at(&model->board, cell);
    if (content != CONTENT_SNAKE) {
        return content_is_open(content);
    }
    return body_age_at(&snake->body, cell) + moves >= snake->body.length + snake->growth_owed;
}

static void look_toward(Person *person, Step from, Direction way) {
    Step step = {rules_neighbour(&person->model.rules, from.cell, way), way,
                 from.moves == 0 ? way : from.first_move, from.moves + 1};
    if (is_clear_by(&person->model, step.cell, step.moves) &&
        person->seen_in[cell_index(step.cell)] != person->look) {
        person->seen_in[cell_index(step.cell)] = person->look;
        person->steps[person->step_count++] = step;
    }
}

static void look_on(Person *person, Step from) {
    look_toward(person, from, from.heading);
    look_toward(person, from, direction_clockwise(from.heading));
    look_toward(person, from, direction_counterclockwise(from.heading));
}

static Step begin_look(Person *person) {
    person->look++;
    person->step_count = 0;
    return (Step){serpent_head(&person->model.players[PLAYER_ONE]),
                  person->model.players[PLAYER_ONE].turns.heading};
}

/* How many cells lie that way, up to as many as it cares about. */
static int32_t room_toward(Person *person, Direction way) {
    int32_t needed = person->model.players[PLAYER_ONE].body.length +
                     person->model.players[PLAYER_ONE].growth_owed;
    int32_t enough = needed < person->skill.foresight ? needed : person->skill.foresight;
    look_toward(person, begin_look(person), way);
    int32_t room = 0;
    while (room < person->step_count && room < enough) {
        look_on(person, person->steps[room++]);
    }
    return room;
}

static bool is_worth_going_to(const Person *person, Step step) {
    const SnakeModel *model = &person->model;
    if (board_at(&model->board, step.cell) != CONTENT_FLY) {
        return false;
    }
    const Fly *fly = swarm_fly_at(&model->swarm, step.cell);
    return fly->lifetime - fly->frames_left >= person->skill.reaction &&
           step.moves <= pace_moves_within(&model->pace, fly->frames_left);
}

static Direction way_to_nearest_fly(Person *person) {
    look_on(person, begin_look(person));
    for (int32_t i = 0; i < person->step_count; i++) {
        if (is_worth_going_to(person, person->steps[i])) {
            return person->steps[i].first_move;
        }
        look_on(person, person->steps[i]);
    }
    return person->model.players[PLAYER_ONE].turns.heading;
}

static Direction choose_way(Person *person) {
    Direction ahead = person->model.players[PLAYER_ONE].turns.heading;
    Direction best = person->model.frame < person->dazed_until ? ahead : way_to_nearest_fly(person);
    int32_t most_room = room_toward(person, best);
    Direction ways[] = {ahead, direction_clockwise(ahead), direction_counterclockwise(ahead)};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        int32_t room = room_toward(person, ways[i]);
        if (room > most_room) {
            most_room = room;
            best = ways[i];
        }
    }
    return best;
}

static bool is_late(Person *person) {
    const SnakeModel *model = &person->model;
    bool is_safe = serpent_can_go(&model->players[PLAYER_ONE], &model->board, &model->rules,
                                  model->players[PLAYER_ONE].turns.heading);
    int32_t odds = person->skill.late_turns * model->pace.speed * model->pace.speed / (8 * 8);
    return random_between(&person->luck, 1, is_safe ? 1000 : 1000 * CARE) <= odds;
}

/* Plays the frames up to and with the next move. */
static void play_move(Person *person, int32_t last_frame) {
    SnakeModel *model = &person->model;
    if (model->players[PLAYER_ONE].eaten != person->eaten) {
        /* A meal was seen coming, but not the far side of a portal. */
        bool is_surprise = model->rules.mode == MODE_PORTALS;
        person->dazed_until = model->frame + person->skill.reaction / (is_surprise ? 1 : 2);
        person->eaten = model->players[PLAYER_ONE].eaten;
    }
    Direction way = choose_way(person);
    if (way != model->players[PLAYER_ONE].turns.heading && is_late(person)) {
        way = model->players[PLAYER_ONE].turns.heading;
        person->dazed_until = model->frame + person->skill.reaction;
    }
    int32_t moves = model->pace.moves;
    int32_t wait = random_between(&person->luck, 0, FRAMES_PER_SECOND / model->pace.speed - 1);
    while (model->pace.moves == moves && snake_model_is_playing(model) &&
           model->frame < last_frame) {
        if (wait-- == 0) {
            snake_model_steer_toward(model, PLAYER_ONE, way);
        }
        snake_model_step(model);
    }
}

Replay person_play(Skill skill, uint32_t attempt, const Rules *rules, uint32_t seed,
                   int32_t frames) {
    Person *person = memory_new(sizeof *person);
    Replay recording = {0};
    person->skill = skill;
    person->luck = random_start(attempt, seed);
    snake_model_observe(&person->model, replay_recorder(&recording));
    snake_model_start(&person->model, rules, seed);
    while (snake_model_is_playing(&person->model) && person->model.frame < frames) {
        play_move(person, frames);
    }
    free(person);
    return recording;
}
