#include "model/round.h"

#include <assert.h>

/* Free cells ahead of a new snake, beyond which more make a start no better. */
enum { AMPLE_RUN = 5 };

enum { NO_START = -1 };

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

/* The first snake's column, whose mirror image is equally clear; or NO_START. */
static int32_t start_column(const Board *board, int32_t length) {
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

static int32_t gap_between(int32_t a, int32_t b) {
    return a > b ? a - b : b - a;
}

/* The first snake takes the maze's own start. The second heads the same way, at least two lanes
 * off, on the clearest run that is nearest to the mirror image of that start. */
static bool find_tail_beside(const Board *board, const Rules *rules, Cell *tail) {
    const Maze *maze = &rules->maze;
    Cell first = maze_start(maze);
    Direction heading = maze_start_heading(maze);
    bool is_upright = heading == DIRECTION_UP || heading == DIRECTION_DOWN;
    Cell image = is_upright ? (Cell){mirrored(board, first.x), first.y}
                            : (Cell){first.x, board->height - 1 - first.y};
    int32_t best = 0;
    for (int32_t i = 0; i < board->free_count; i++) {
        Cell cell = cell_from_index(board->free_cells[i]);
        int32_t lanes = is_upright ? gap_between(cell.x, first.x) : gap_between(cell.y, first.y);
        int32_t ahead = maze_clear_run(maze, cell, heading) - rules->initial_length;
        int32_t merit = (ahead < AMPLE_RUN ? ahead : AMPLE_RUN) * 2 * MAX_SIDE -
                        rules_fewest_moves(rules, cell, image);
        if (lanes >= 2 && ahead >= START_CLEARANCE && merit > best) {
            best = merit;
            *tail = cell;
        }
    }
    return best > 0;
}

bool round_find_tails(const Board *board, const Rules *rules, Cell tails[SEAT_COUNT]) {
    if (rules->maze.start != USUAL_START) {
        tails[SEAT_FIRST] = maze_start(&rules->maze);
        return find_tail_beside(board, rules, &tails[SEAT_SECOND]);
    }
    int32_t column = start_column(board, rules->initial_length);
    tails[SEAT_FIRST] = (Cell){column, board->height - 1};
    tails[SEAT_SECOND] = (Cell){mirrored(board, column), board->height - 1};
    return column != NO_START;
}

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
