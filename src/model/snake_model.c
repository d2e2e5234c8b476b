/* To follow a frame, start at snake_model_step. The plain game needs none of the calls that begin
 * with mode_ or round_: in Classic the first do nothing, and the second are for two snakes. */
#include "model/snake_model.h"

#include "model/modes/modes.h"

#include <assert.h>
#include <stddef.h>

/* ---- Observers ---- */

void snake_model_observe(SnakeModel *model, Observer observer) {
    int32_t place = 0;
    while (place < model->observer_count && model->observers[place].context != observer.context) {
        place++;
    }
    assert(place < MAX_OBSERVERS);
    model->observers[place] = observer;
    if (place == model->observer_count) {
        model->observer_count++;
    }
}

void snake_model_forget_observers(SnakeModel *model) {
    model->observer_count = 0;
}

void snake_model_notify(const SnakeModel *model, ModelEvent event) {
    for (int32_t i = 0; i < model->observer_count; i++) {
        model->observers[i].notify(model->observers[i].context, model, event);
    }
}

/* ---- Starting ---- */

static void notify_for_playfield(const void *model, ModelEvent event) {
    snake_model_notify(model, event);
}

static Playfield playfield_of(SnakeModel *model) {
    return (Playfield){.rules = &model->rules,
                       .frame = model->frame,
                       .pace = &model->pace,
                       .snake = &model->snake,
                       .swarm = &model->swarm,
                       .board = &model->board,
                       .notify = notify_for_playfield,
                       .model = model};
}

static void attract_fly(SnakeModel *model) {
    Fly *fly = swarm_attract(&model->swarm, &model->board, &model->rules, model->pace.speed);
    if (fly != NULL) {
        Playfield field = playfield_of(model);
        mode_after_landing(&field, fly);
    }
}

void snake_model_start(SnakeModel *model, const Rules *rules, uint32_t seed) {
    assert(rules->initial_length >= 1 && rules->initial_length <= maze_longest_start(&rules->maze));
    model->rules = *rules;
    model->seed = seed;
    model->state = STATE_PLAYING;
    model->frame = model->timer = model->missed = 0;
    model->pace = (Pace){.speed = rules->speed};
    model->pilot = (Pilot){0};
    board_reset(&model->board, rules);
    if (rules_are_for_round(rules)) {
        round_lay_snakes(playfield_of(model), &model->second);
    } else {
        serpent_start(&model->snake, &model->board, maze_start(&rules->maze),
                      maze_start_heading(&rules->maze), rules->initial_length);
    }
    swarm_reset(&model->swarm, seed);
    attract_fly(model);
    snake_model_notify(model, (ModelEvent){.kind = EVENT_STARTED});
}

/* ---- Steering ---- */

void snake_model_set_pilot(SnakeModel *model, Pilot pilot) {
    model->pilot = pilot;
}

void snake_model_steer(SnakeModel *model, Direction key) {
    if (model->state != STATE_PLAYING) {
        return;
    }
    bool is_queued = serpent_steer(&model->snake, model->rules.steering, key);
    if (is_queued) {
        snake_model_notify(model, (ModelEvent){.kind = EVENT_STEERED, .key = key});
    }
}

void snake_model_steer_toward(SnakeModel *model, Direction heading) {
    Direction key = turn_queue_key_toward(&model->snake.turns, model->rules.steering, heading);
    snake_model_steer(model, key);
}

void snake_model_cancel_turns(SnakeModel *model) {
    if (model->state == STATE_PLAYING && model->snake.turns.count > 0) {
        snake_model_notify(model, (ModelEvent){.kind = EVENT_CANCELLING});
        model->snake.turns.count = 0;
    }
}

/* ---- One frame ---- */

static void end_game(SnakeModel *model, GameState ending, Cell cell) {
    model->state = ending;
    model->snake.final_cell = cell;
    snake_model_notify(model, (ModelEvent){.kind = EVENT_ENDED, .cell = cell});
}

static void crawl_to(SnakeModel *model, Cell cell) {
    bool eats = board_at(&model->board, cell) == CONTENT_FLY;
    Fly meal = {0};
    serpent_pull_tail(&model->snake, &model->board);
    if (eats) {
        meal = swarm_remove(&model->swarm, &model->board, cell);
        serpent_eat(&model->snake, model->rules.length_increment);
    }
    serpent_push_head(&model->snake, &model->board, cell);
    snake_model_notify(model, (ModelEvent){.kind = EVENT_MOVED, .cell = cell});
    if (eats) {
        snake_model_notify(model, (ModelEvent){.kind = EVENT_ATE, .cell = cell, .fly = &meal});
        Playfield field = playfield_of(model);
        mode_after_meal(&field, &meal);
    }
}

static bool fills_board(const SnakeModel *model) {
    return model->snake.body.length == model->board.reachable_count;
}

static void end_if_won(SnakeModel *model) {
    if (model->rules.goal != NO_GOAL && model->snake.eaten == model->rules.goal) {
        end_game(model, STATE_GOAL_REACHED, serpent_head(&model->snake));
    } else if (fills_board(model)) {
        end_game(model, STATE_FILLED, serpent_head(&model->snake));
    }
}

static void wait_before(SnakeModel *model, Cell cell) {
    serpent_wait(&model->snake);
    if (model->snake.moves_waited == 1) {
        snake_model_notify(model, (ModelEvent){.kind = EVENT_BLOCKED, .cell = cell});
    }
}

static void run_into(SnakeModel *model, Cell cell) {
    Playfield field = playfield_of(model);
    if (mode_spares_snake(&field)) {
        wait_before(model, cell);
    } else if (board_at(&model->board, cell) == CONTENT_SNAKE) {
        end_game(model, STATE_HIT_SELF, cell);
    } else {
        end_game(model, STATE_HIT_WALL, cell);
    }
}

static void move_snake(SnakeModel *model) {
    Direction heading = turn_queue_take(&model->snake.turns);
    Cell next = rules_neighbour(&model->rules, serpent_head(&model->snake), heading);
    if (fills_board(model)) {
        end_if_won(model); /* it filled the floor of a tiny maze from the start */
    } else if (serpent_can_enter(&model->snake, &model->board, next)) {
        crawl_to(model, next);
        end_if_won(model);
    } else {
        run_into(model, next);
    }
}

static void let_flies_go_and_come(SnakeModel *model) {
    Fly left[MAX_FLIES];
    int32_t left_count = swarm_age(&model->swarm, &model->board, left);
    for (int32_t i = 0; i < left_count; i++) {
        model->missed++;
        snake_model_notify(
            model, (ModelEvent){.kind = EVENT_FLY_LEFT, .cell = left[i].cell, .fly = &left[i]});
    }
    attract_fly(model);
}

static void finish_frame(SnakeModel *model, bool had_move) {
    Playfield field = playfield_of(model);
    if (had_move) {
        mode_after_move(&field);
    }
    let_flies_go_and_come(model);
    if (snake_model_frames_left(model) == 0) {
        end_game(model, STATE_TIME_UP, serpent_head(&model->snake));
    } else {
        mode_after_frame(&field);
    }
}

void snake_model_step(SnakeModel *model) {
    if (model->state == STATE_PLAYING && model->pilot.steer != NULL) {
        model->pilot.steer(model->pilot.context, model);
    }
    if (model->state != STATE_PLAYING) {
        return;
    }
    bool moves = snake_model_move_is_due(model);
    model->frame++;
    pace_step(&model->pace);
    if (moves && rules_are_for_round(&model->rules)) {
        round_move(playfield_of(model), &model->state, &model->second);
    } else if (moves) {
        move_snake(model);
    }
    if (model->state == STATE_PLAYING) {
        finish_frame(model, moves);
    }
    snake_model_notify(model, (ModelEvent){.kind = EVENT_FRAME_DONE});
}

/* ---- The timer, and how the game stands ---- */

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
    return pace_moves_within(&model->pace, 1) > 0;
}

int32_t snake_model_frames_left(const SnakeModel *model) {
    int32_t last_frame = mode_of(&model->rules)->last_frame;
    return last_frame > 0 ? last_frame - model->frame : NO_TIME_LIMIT;
}

int32_t snake_model_seconds_left(const SnakeModel *model) {
    return (snake_model_frames_left(model) + FRAMES_PER_SECOND - 1) / FRAMES_PER_SECOND;
}

bool snake_model_has_crashed(const SnakeModel *model) {
    return state_is_crash(model->state);
}

int32_t snake_model_score(const SnakeModel *model) {
    return serpent_score(&model->snake, model->rules.scoring);
}

/* ---- Retiring, which Classic does not allow ---- */

bool snake_model_can_retire(const SnakeModel *model) {
    return model->state == STATE_PLAYING && mode_of(&model->rules)->lets_player_retire;
}

void snake_model_retire(SnakeModel *model) {
    if (snake_model_can_retire(model)) {
        model->frame++;
        end_game(model, STATE_RETIRED, serpent_head(&model->snake));
        snake_model_notify(model, (ModelEvent){.kind = EVENT_FRAME_DONE});
    }
}
