#include "model/snake_model.h"

#include <assert.h>
#include <stddef.h>

void snake_model_observe(SnakeModel *model, Observer observer) {
    assert(model->observer_count < MAX_OBSERVERS);
    model->observers[model->observer_count++] = observer;
}

void snake_model_forget(SnakeModel *model, const void *context) {
    int32_t kept = 0;
    for (int32_t i = 0; i < model->observer_count; i++) {
        if (model->observers[i].context != context) {
            model->observers[kept++] = model->observers[i];
        }
    }
    model->observer_count = kept;
}

static void notify(const SnakeModel *model, ModelEvent event) {
    for (int32_t i = 0; i < model->observer_count; i++) {
        model->observers[i].notify(model->observers[i].context, model, event);
    }
}

static void enter(SnakeModel *model, Cell cell) {
    body_push_head(&model->body, (Segment){cell, model->turns.heading});
    board_put(&model->board, cell, CONTENT_SNAKE);
}

void snake_model_start(SnakeModel *model, const Rules *rules, uint32_t seed) {
    assert(rules->initial_length >= 1 && rules->initial_length <= maze_longest_start(&rules->maze));
    model->rules = *rules;
    model->seed = seed;
    model->state = STATE_PLAYING;
    model->frame = model->eaten = model->missed = model->growth_owed = model->timer = 0;
    model->tail_moved = false;
    model->turns = (TurnQueue){.heading = DIRECTION_UP};
    model->pilot = (Pilot){0};
    board_reset(&model->board, rules);
    body_reset(&model->body);
    for (Cell cell = maze_start(&rules->maze); model->body.length < rules->initial_length;
         cell = cell_step(cell, DIRECTION_UP)) {
        enter(model, cell);
    }
    swarm_reset(&model->swarm, seed);
    swarm_attract(&model->swarm, &model->board, rules);
    notify(model, (ModelEvent){.kind = EVENT_STARTED});
}

void snake_model_set_pilot(SnakeModel *model, Pilot pilot) {
    model->pilot = pilot;
}

void snake_model_steer(SnakeModel *model, Direction key) {
    if (model->state == STATE_PLAYING &&
        turn_queue_press(&model->turns, model->rules.steering, key)) {
        notify(model, (ModelEvent){.kind = EVENT_STEERED, .key = key});
    }
}

void snake_model_steer_toward(SnakeModel *model, Direction heading) {
    snake_model_steer(model, turn_queue_key_toward(&model->turns, model->rules.steering, heading));
}

static void end_game(SnakeModel *model, GameState ending, Cell cell) {
    model->state = ending;
    model->final_cell = cell;
    notify(model, (ModelEvent){.kind = EVENT_ENDED, .cell = cell});
}

static bool tail_is_leaving(const SnakeModel *model, Cell cell) {
    return model->growth_owed == 0 && body_age_at(&model->body, cell) == model->body.length - 1;
}

static void pull_tail(SnakeModel *model) {
    model->tail_moved = model->growth_owed == 0;
    if (model->tail_moved) {
        board_put(&model->board, body_pop_tail(&model->body), CONTENT_FREE);
    } else {
        model->growth_owed--;
    }
}

static void crawl_to(SnakeModel *model, Cell cell) {
    bool eats = board_at(&model->board, cell) == CONTENT_FLY;
    pull_tail(model);
    if (eats) {
        swarm_remove(&model->swarm, &model->board, cell);
        model->eaten++;
        model->growth_owed += model->rules.length_increment;
    }
    enter(model, cell);
    notify(model, (ModelEvent){.kind = EVENT_MOVED, .cell = cell});
    if (eats) {
        notify(model, (ModelEvent){.kind = EVENT_ATE, .cell = cell});
    }
    if (model->body.length == model->board.reachable_count) {
        end_game(model, STATE_FILLED, cell);
    }
}

static void move_snake(SnakeModel *model) {
    Direction heading = turn_queue_take(&model->turns);
    Cell next = rules_neighbour(&model->rules, snake_model_head(model), heading);
    Content content = board_at(&model->board, next);
    if (model->body.length == model->board.reachable_count) {
        end_game(model, STATE_FILLED, snake_model_head(model)); /* a maze left it no room at all */
    } else if (content == CONTENT_BLOCKED) {
        end_game(model, STATE_HIT_WALL, next);
    } else if (content == CONTENT_SNAKE && !tail_is_leaving(model, next)) {
        end_game(model, STATE_HIT_SELF, next);
    } else {
        crawl_to(model, next);
    }
}

static void let_flies_go_and_come(SnakeModel *model) {
    Cell left[MAX_FLIES];
    int32_t left_count = swarm_age(&model->swarm, &model->board, left);
    for (int32_t i = 0; i < left_count; i++) {
        model->missed++;
        notify(model, (ModelEvent){.kind = EVENT_FLY_LEFT, .cell = left[i]});
    }
    swarm_attract(&model->swarm, &model->board, &model->rules);
}

void snake_model_step(SnakeModel *model) {
    if (model->state != STATE_PLAYING) {
        return;
    }
    if (model->pilot.steer != NULL) {
        model->pilot.steer(model->pilot.context, model);
    }
    bool moves = snake_model_move_is_due(model);
    model->frame++;
    if (moves) {
        move_snake(model);
    }
    if (model->state == STATE_PLAYING) {
        let_flies_go_and_come(model);
    }
    notify(model, (ModelEvent){.kind = EVENT_FRAME_DONE});
}

bool snake_model_advance(SnakeModel *model, int64_t elapsed, int32_t last_frame) {
    assert(elapsed >= 0);
    if (elapsed > LONGEST_STEP) {
        return false;
    }
    /* Counting in millionths of a frame loses nothing to rounding, so the clock never drifts. */
    model->timer += (int32_t)elapsed * FRAMES_PER_SECOND;
    for (; model->timer >= MICROSECONDS; model->timer -= MICROSECONDS) {
        if (model->frame < last_frame) {
            snake_model_step(model);
        }
    }
    return true;
}

int64_t snake_model_time_to_frame(const SnakeModel *model) {
    return (MICROSECONDS - model->timer + FRAMES_PER_SECOND - 1) / FRAMES_PER_SECOND;
}

bool snake_model_move_is_due(const SnakeModel *model) {
    return rules_moves_after(&model->rules, model->frame + 1) >
           rules_moves_after(&model->rules, model->frame);
}

Cell snake_model_head(const SnakeModel *model) {
    return body_segment(&model->body, 0).cell;
}

int32_t snake_model_score(const SnakeModel *model) {
    int32_t length = model->body.length;
    return model->rules.scoring == SCORING_FLIES ? model->eaten : length * length;
}
