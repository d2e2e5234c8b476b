#include "model/round.h"

#include <assert.h>

/* Free cells ahead of a new snake, beyond which more make a start no better. */
enum { AMPLE_RUN = 5 };

static int32_t mirrored(const Board *board, int32_t column) {
    return board->width - 1 - column;
}

static int32_t floor_in_column(const Board *board, int32_t column, int32_t most) {
    int32_t count = 0;
    while (count < most &&
           board_at(board, (Cell){column, board->height - 1 - count}) == CONTENT_FREE) {
        count++;
    }
    return count;
}

int32_t round_start_column(const Board *board, int32_t length) {
    int32_t best = NO_START;
    int32_t most_floor = length;
    /* The columns are tried outward from a third of the way across: 0, +1, -1, +2 and so on. */
    for (int32_t tries = 0; tries < board->width; tries++) {
        int32_t column = board->width / 3 + (tries % 2 == 1 ? (tries + 1) / 2 : -tries / 2);
        int32_t opposite = mirrored(board, column);
        int32_t floor = floor_in_column(board, column, length + AMPLE_RUN);
        if (column < opposite && floor > most_floor &&
            floor == floor_in_column(board, opposite, length + AMPLE_RUN)) {
            best = column;
            most_floor = floor;
        }
    }
    return best;
}

void round_lay_snakes(Playfield field, Second *second) {
    int32_t length = field.rules->initial_length;
    Cell tail = {round_start_column(field.board, length), field.board->height - 1};
    assert(tail.x != NO_START && field.rules->mode == MODE_CLASSIC);
    serpent_start(field.snake, field.board, tail, length);
    tail.x = mirrored(field.board, tail.x);
    serpent_start(&second->snake, field.board, tail, length);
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

void round_move(Playfield field, GameState *state, Second *second) {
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
