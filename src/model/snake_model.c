/* The rules of Snake. To follow a frame, start at snake_model_step and then read move_snakes.
 * The usual game has one player, so each loop over the players runs once. Calls that begin with
 * mode_ do nothing in the plain game. */
#include "model/snake_model.h"

#include "model/modes/modes.h"
#include "model/start.h"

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

static void notify(const SnakeModel *model, ModelEvent event) {
    for (int32_t i = 0; i < model->observer_count; i++) {
        model->observers[i].notify(model->observers[i].context, model, event);
    }
}

/* ---- Modes, which a first reading can skip ---- */

static void notify_for_mode(const void *model, ModelEvent event) {
    notify(model, event);
}

static Playfield playfield_of(SnakeModel *model, int player) {
    return (Playfield){.rules = &model->rules,
                       .frame = model->frame,
                       .pace = &model->pace,
                       .player = player,
                       .snake = &model->players[player],
                       .swarm = &model->swarm,
                       .board = &model->board,
                       .notify = notify_for_mode,
                       .model = model};
}

/* ---- Flies ---- */

static void attract_fly(SnakeModel *model) {
    Fly *fly = swarm_attract(&model->swarm, &model->board, &model->rules, model->pace.speed);
    if (fly != NULL) {
        Playfield field = playfield_of(model, PLAYER_ONE);
        mode_after_landing(&field, fly);
    }
}

static void age_flies(SnakeModel *model) {
    Fly left[MAX_FLIES];
    int32_t left_count = swarm_age(&model->swarm, &model->board, left);
    for (int32_t i = 0; i < left_count; i++) {
        model->missed++;
        notify(model, (ModelEvent){EVENT_FLY_LEFT, .cell = left[i].cell, .fly = &left[i]});
    }
}

/* ---- Starting and ending ---- */

static void lay_snakes(SnakeModel *model) {
    const Rules *rules = &model->rules;
    Cell tails[MAX_PLAYERS] = {0};
    start_find_tails(&model->board, rules, tails);
    for (int player = 0; player < model->player_count; player++) {
        Cell tail = tails[rules->swaps_starts ? other_player(player) : player];
        serpent_start(&model->players[player], &model->board, tail,
                      maze_start_heading(&rules->maze), rules->initial_length);
    }
}

void snake_model_start(SnakeModel *model, const Rules *rules, uint32_t seed) {
    assert(rules->initial_length >= 1 && rules->initial_length <= maze_longest_start(&rules->maze));
    assert(rules->mode == MODE_CLASSIC || rules_player_count(rules) == 1);
    model->rules = *rules;
    model->seed = seed;
    model->player_count = rules_player_count(rules);
    model->frame = model->timer = model->missed = 0;
    model->pace = (Pace){.speed = rules->speed};
    model->pilot = (Pilot){0};
    board_reset(&model->board, rules);
    lay_snakes(model);
    swarm_reset(&model->swarm, seed);
    attract_fly(model);
    notify(model, (ModelEvent){EVENT_STARTED});
}

/* A snake that has crashed or won keeps that state. Any other gets `ending`. */
static void end_game(SnakeModel *model, GameState ending) {
    for (int player = 0; player < model->player_count; player++) {
        Serpent *snake = &model->players[player];
        if (snake->state == STATE_PLAYING) {
            serpent_stop(snake, ending, serpent_head(snake));
        }
    }
    notify(model, (ModelEvent){EVENT_ENDED, .cell = model->players[PLAYER_ONE].final_cell});
}

/* ---- Steering ---- */

void snake_model_set_pilot(SnakeModel *model, Pilot pilot) {
    model->pilot = pilot;
}

static bool can_steer(const SnakeModel *model, int player) {
    return player < model->player_count && snake_model_is_playing(model);
}

void snake_model_steer(SnakeModel *model, int player, Direction key) {
    if (!can_steer(model, player)) {
        return;
    }
    bool is_queued = serpent_steer(&model->players[player], model->rules.steering, key);
    if (is_queued) {
        notify(model, (ModelEvent){EVENT_STEERED, .player = player, .key = key});
    }
}

void snake_model_steer_toward(SnakeModel *model, int player, Direction heading) {
    const TurnQueue *turns = &model->players[player].turns;
    snake_model_steer(model, player, turn_queue_key_toward(turns, model->rules.steering, heading));
}

void snake_model_cancel_turns(SnakeModel *model, int player) {
    TurnQueue *turns = &model->players[player].turns;
    if (can_steer(model, player) && turns->count > 0) {
        notify(model, (ModelEvent){EVENT_CANCELLING, .player = player});
        turns->count = 0;
    }
}

/* ---- One move ---- */

/* One snake's part in a move. */
typedef struct {
    int player;
    Serpent *snake;
    Cell to;
    bool is_clear; /* if not, the snake stays where it is */
    bool eats;
    Fly meal;
} Move;

static Move take_turn(SnakeModel *model, int player) {
    Serpent *snake = &model->players[player];
    turn_queue_take(&snake->turns);
    return (Move){player, snake, .to = serpent_cell_ahead(snake, &model->rules)};
}

/* Returns STATE_PLAYING if nothing is in the way. */
static GameState find_crash(const SnakeModel *model, const Move *move) {
    if (content_is_wall(board_at(&model->board, move->to))) {
        return STATE_HIT_WALL;
    }
    if (serpent_stays_on(move->snake, move->to)) {
        return STATE_HIT_SELF;
    }
    for (int other = 0; other < model->player_count; other++) {
        if (other != move->player &&
            serpent_meets(move->snake, &model->players[other], &model->rules)) {
            return STATE_HIT_OTHER;
        }
    }
    return STATE_PLAYING;
}

static void wait_before_obstacle(SnakeModel *model, const Move *move) {
    serpent_wait(move->snake);
    if (move->snake->moves_waited == 1) {
        notify(model, (ModelEvent){EVENT_BLOCKED, .player = move->player, .cell = move->to});
    }
}

static bool fills_board(const SnakeModel *model, const Serpent *snake) {
    return snake->body.length == model->board.reachable_count;
}

/* Decides whether the snake moves, crashes or, in some modes, waits. */
static void look_ahead(SnakeModel *model, Move *move) {
    if (fills_board(model, move->snake)) {
        return; /* It has filled a tiny maze from the start, and wins without moving. */
    }
    Playfield field = playfield_of(model, move->player);
    GameState crash = find_crash(model, move);
    if (crash == STATE_PLAYING) {
        move->is_clear = true;
    } else if (mode_spares_snake(&field)) {
        wait_before_obstacle(model, move);
    } else {
        serpent_stop(move->snake, crash, move->to);
    }
}

static void pull_tail(SnakeModel *model, Move *move) {
    serpent_pull_tail(move->snake, &model->board);
}

static void push_head(SnakeModel *model, Move *move) {
    move->eats = board_at(&model->board, move->to) == CONTENT_FLY;
    if (move->eats) {
        move->meal = swarm_remove(&model->swarm, &model->board, move->to);
        serpent_eat(move->snake, model->rules.length_increment);
    }
    serpent_push_head(move->snake, &model->board, move->to);
}

static void report_move(SnakeModel *model, Move *move) {
    notify(model, (ModelEvent){EVENT_MOVED, .player = move->player, .cell = move->to});
    if (move->eats) {
        notify(model, (ModelEvent){EVENT_ATE, .player = move->player, .cell = move->to,
                                   .fly = &move->meal});
        Playfield field = playfield_of(model, move->player);
        mode_after_meal(&field, &move->meal);
    }
}

static void for_each_clear_move(SnakeModel *model, Move moves[],
                                void (*step)(SnakeModel *, Move *)) {
    for (int player = 0; player < model->player_count; player++) {
        if (moves[player].is_clear) {
            step(model, &moves[player]);
        }
    }
}

static void stop_winners(SnakeModel *model) {
    for (int player = 0; player < model->player_count; player++) {
        Serpent *snake = &model->players[player];
        if (model->rules.goal != NO_GOAL && snake->eaten == model->rules.goal) {
            serpent_stop(snake, STATE_GOAL_REACHED, serpent_head(snake));
        } else if (fills_board(model, snake)) {
            serpent_stop(snake, STATE_FILLED, serpent_head(snake));
        }
    }
}

/* A snake moves by pulling in its tail and pushing out its head. Each stage is done for both snakes
 * before the next stage begins, so that neither player has an advantage. */
static void move_snakes(SnakeModel *model) {
    Move moves[MAX_PLAYERS] = {0};
    for (int player = 0; player < model->player_count; player++) {
        moves[player] = take_turn(model, player);
    }
    for (int player = 0; player < model->player_count; player++) {
        look_ahead(model, &moves[player]);
    }
    for_each_clear_move(model, moves, pull_tail);
    for_each_clear_move(model, moves, push_head);
    for_each_clear_move(model, moves, report_move);
    if (snake_model_is_playing(model)) {
        stop_winners(model);
    }
    /* One snake's crash or win ends the game for all. */
    if (!snake_model_is_playing(model)) {
        end_game(model, STATE_SURVIVED);
    }
}

/* ---- One frame ---- */

static void finish_frame(SnakeModel *model, bool had_move) {
    Playfield field = playfield_of(model, PLAYER_ONE);
    if (had_move) {
        mode_after_move(&field);
    }
    age_flies(model);
    attract_fly(model);
    if (snake_model_frames_left(model) == 0) {
        end_game(model, STATE_TIME_UP);
    } else {
        mode_after_frame(&field);
    }
}

void snake_model_step(SnakeModel *model) {
    if (snake_model_is_playing(model) && model->pilot.steer != NULL) {
        model->pilot.steer(model->pilot.context, model);
    }
    if (!snake_model_is_playing(model)) {
        return;
    }
    bool is_move_due = snake_model_move_is_due(model);
    model->frame++;
    pace_step(&model->pace);
    if (is_move_due) {
        move_snakes(model);
    }
    if (snake_model_is_playing(model)) {
        finish_frame(model, is_move_due);
    }
    notify(model, (ModelEvent){EVENT_FRAME_DONE});
}

/* ---- The timer ---- */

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

/* ---- How the game stands ---- */

bool snake_model_is_playing(const SnakeModel *model) {
    for (int player = 0; player < model->player_count; player++) {
        if (model->players[player].state != STATE_PLAYING) {
            return false;
        }
    }
    return true;
}

int32_t snake_model_score(const SnakeModel *model, int player) {
    return serpent_score(&model->players[player], model->rules.scoring);
}

bool snake_model_has_won(const SnakeModel *model, int player) {
    return model->player_count > 1 &&
           state_beats(model->players[player].state, model->players[other_player(player)].state);
}

/* ---- Retiring, which Classic does not allow ---- */

bool snake_model_can_retire(const SnakeModel *model) {
    return snake_model_is_playing(model) && mode_of(&model->rules)->lets_player_retire;
}

void snake_model_retire(SnakeModel *model) {
    if (snake_model_can_retire(model)) {
        model->frame++;
        end_game(model, STATE_RETIRED);
        notify(model, (ModelEvent){EVENT_FRAME_DONE});
    }
}
