#include "model/snake_model.h"

#include <assert.h>
#include <stddef.h>

void snake_model_observe(SnakeModel *model, Observer observer) {
    int32_t place = 0;
    while (place < model->observer_count && model->observers[place].context != observer.context) {
        place++;
    }
    assert(place < MAX_OBSERVERS);
    model->observers[place] = observer;
    model->observer_count += place == model->observer_count;
}

void snake_model_forget_observers(SnakeModel *model) {
    model->observer_count = 0;
}

static void notify(const SnakeModel *model, ModelEvent event) {
    for (int32_t i = 0; i < model->observer_count; i++) {
        model->observers[i].notify(model->observers[i].context, model, event);
    }
}

void snake_model_start(SnakeModel *model, const Rules *rules, uint32_t seed) {
    assert(rules->initial_length >= 1 && rules->initial_length <= maze_longest_start(&rules->maze));
    model->rules = *rules;
    model->seed = seed;
    model->state = STATE_PLAYING;
    model->frame = model->timer = model->missed = 0;
    model->pilot = (Pilot){0};
    board_reset(&model->board, rules);
    serpent_start(&model->snake, &model->board, maze_start(&rules->maze), rules->initial_length);
    swarm_reset(&model->swarm, seed);
    swarm_attract(&model->swarm, &model->board, rules);
    notify(model, (ModelEvent){.kind = EVENT_STARTED});
}

void snake_model_set_pilot(SnakeModel *model, Pilot pilot) {
    model->pilot = pilot;
}

void snake_model_steer(SnakeModel *model, Direction key) {
    if (model->state != STATE_PLAYING) {
        return;
    }
    bool is_queued = turn_queue_press(&model->snake.turns, model->rules.steering, key);
    if (is_queued) {
        notify(model, (ModelEvent){.kind = EVENT_STEERED, .key = key});
    }
}

int32_t snake_model_cancel_turns(SnakeModel *model) {
    int32_t count = model->snake.turns.count;
    model->snake.turns.count = 0;
    return count;
}

void snake_model_steer_toward(SnakeModel *model, Direction heading) {
    Direction key = turn_queue_key_toward(&model->snake.turns, model->rules.steering, heading);
    snake_model_steer(model, key);
}

static void end_game(SnakeModel *model, GameState ending, Cell cell) {
    model->state = ending;
    model->snake.final_cell = cell;
    notify(model, (ModelEvent){.kind = EVENT_ENDED, .cell = cell});
}

static void crawl_to(SnakeModel *model, Cell cell) {
    bool eats = board_at(&model->board, cell) == CONTENT_FLY;
    serpent_pull_tail(&model->snake, &model->board);
    if (eats) {
        swarm_remove(&model->swarm, &model->board, cell);
        serpent_eat(&model->snake, model->rules.length_increment);
    }
    serpent_push_head(&model->snake, &model->board, cell);
    notify(model, (ModelEvent){.kind = EVENT_MOVED, .cell = cell});
    if (eats) {
        notify(model, (ModelEvent){.kind = EVENT_ATE, .cell = cell});
    }
    if (model->snake.body.length == model->board.reachable_count) {
        end_game(model, STATE_FILLED, cell);
    }
}

static void move_snake(SnakeModel *model) {
    Direction heading = turn_queue_take(&model->snake.turns);
    Cell next = rules_neighbour(&model->rules, serpent_head(&model->snake), heading);
    Content content = board_at(&model->board, next);
    if (model->snake.body.length == model->board.reachable_count) {
        end_game(model, STATE_FILLED,
                 serpent_head(&model->snake)); /* a maze left it no room at all */
    } else if (content == CONTENT_BLOCKED) {
        end_game(model, STATE_HIT_WALL, next);
    } else if (content == CONTENT_SNAKE && !serpent_is_leaving(&model->snake, next)) {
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

int32_t snake_model_score(const SnakeModel *model) {
    int32_t length = model->snake.body.length;
    return model->rules.scoring == SCORING_FLIES ? model->snake.eaten : length * length;
}
