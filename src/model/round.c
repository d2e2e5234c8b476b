#include "model/round.h"

#include "model/round_start.h"

#include <assert.h>

void round_lay_snakes(Playfield field, SecondSeat *second) {
    int32_t length = field.rules->initial_length;
    Direction heading = maze_start_heading(&field.rules->maze);
    Cell tails[SEAT_COUNT] = {0};
    bool has_room = round_find_tails(field.board, field.rules, tails);
    assert(has_room && field.rules->mode == MODE_CLASSIC);
    (void)has_room;
    serpent_start(field.snake, field.board, tails[SEAT_FIRST], heading, length);
    serpent_start(&second->snake, field.board, tails[SEAT_SECOND], heading, length);
    second->state = STATE_PLAYING;
}

/* One snake's part in a move. */
typedef struct {
    Seat seat;
    Serpent *snake;
    Cell to;
    GameState fate;
    bool eats;
    Fly meal;
} Move;

static Move aim(const Playfield *field, Seat seat, Serpent *snake) {
    Direction heading = turn_queue_take(&snake->turns);
    return (Move){seat, snake, rules_neighbour(field->rules, serpent_head(snake), heading)};
}

static GameState judge(const Playfield *field, const Move *own, const Move *other) {
    if (content_is_wall(board_at(field->board, own->to))) {
        return STATE_HIT_WALL;
    }
    if (serpent_stays_on(own->snake, own->to)) {
        return STATE_HIT_SELF;
    }
    bool swaps = cell_equals(own->to, serpent_head(other->snake)) &&
                 cell_equals(other->to, serpent_head(own->snake));
    bool meets = cell_equals(own->to, other->to) || serpent_stays_on(other->snake, own->to);
    return swaps || meets ? STATE_HIT_OTHER : STATE_PLAYING;
}

static void pull_tail(const Playfield *field, const Move *move) {
    if (move->fate == STATE_PLAYING) {
        serpent_pull_tail(move->snake, field->board);
    }
}

static void push_head(const Playfield *field, Move *move) {
    if (move->fate != STATE_PLAYING) {
        return;
    }
    move->eats = board_at(field->board, move->to) == CONTENT_FLY;
    if (move->eats) {
        move->meal = swarm_remove(field->swarm, field->board, move->to);
        serpent_eat(move->snake, field->rules->length_increment);
    }
    serpent_push_head(move->snake, field->board, move->to);
}

static void report(const Playfield *field, const Move *move) {
    ModelEvent event = {.kind = EVENT_MOVED, .cell = move->to, .seat = move->seat};
    if (move->fate == STATE_PLAYING) {
        field->notify(field->model, event);
    }
    if (move->eats) {
        event.kind = EVENT_ATE;
        event.fly = &move->meal;
        field->notify(field->model, event);
    }
}

static bool reaches_goal(const Playfield *field, const Move *move) {
    return move->eats && move->snake->eaten == field->rules->goal;
}

static GameState state_after(const Playfield *field, const Move *own, const Move *other) {
    if (own->fate != STATE_PLAYING) {
        return own->fate;
    }
    if (other->fate != STATE_PLAYING) {
        return STATE_SURVIVED;
    }
    if (reaches_goal(field, own)) {
        return STATE_GOAL_REACHED;
    }
    return reaches_goal(field, other) ? STATE_SURVIVED : STATE_PLAYING;
}

void round_move(Playfield field, GameState *state, SecondSeat *second) {
    Move left = aim(&field, SEAT_FIRST, field.snake);
    Move right = aim(&field, SEAT_SECOND, &second->snake);
    left.fate = judge(&field, &left, &right);
    right.fate = judge(&field, &right, &left);
    pull_tail(&field, &left);
    pull_tail(&field, &right);
    push_head(&field, &left);
    push_head(&field, &right);
    report(&field, &left);
    report(&field, &right);
    *state = state_after(&field, &left, &right);
    second->state = state_after(&field, &right, &left);
    if (*state != STATE_PLAYING) {
        left.snake->final_cell = left.to;
        right.snake->final_cell = right.to;
        playfield_report(&field, EVENT_ENDED, left.to);
    }
}
