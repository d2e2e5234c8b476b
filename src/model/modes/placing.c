#include "model/modes/placing.h"

/* If this many random picks fail, suitable cells are so rare that it is quicker to try each in
 * turn. */
enum { RANDOM_TRIES = 32 };

static bool is_open(const Playfield *field, Cell from, Direction way) {
    return content_is_open(board_at(field->board, rules_neighbour(field->rules, from, way)));
}

/* Whether the snake has only one way to go from a cell. If so, `heading` is set to that way. Until
 * the player can react, a snake that can go straight on is assumed to do so. */
static bool find_forced_way(const Playfield *field, Cell from, bool can_react, Direction *heading) {
    Direction left = direction_counterclockwise(*heading);
    Direction right = direction_clockwise(*heading);
    bool is_left_open = is_open(field, from, left);
    bool is_right_open = is_open(field, from, right);
    if (is_open(field, from, *heading)) {
        return !can_react || (!is_left_open && !is_right_open);
    }
    *heading = is_left_open ? left : right;
    return is_left_open != is_right_open;
}

/* The cells that the snake will enter before the player has had both time and room to turn. */
typedef struct {
    uint8_t bits[MAX_CELLS / 8];
} Course;

static void mark_course(const Playfield *field, Course *course) {
    const TurnQueue *turns = &field->snake->turns;
    int32_t reaction = MAX_QUEUED_TURNS + field->pace->speed / 2;
    /* A corridor may form a loop, so the walk needs a limit. No fly stays for this many moves. */
    int32_t horizon = 2 * (field->rules->maze.width + field->rules->maze.height);
    Cell head = serpent_head(field->snake);
    Direction heading = turns->heading;
    bool is_bound = true;
    for (int32_t move = 0; is_bound && move < horizon; move++) {
        if (move < turns->count) {
            heading = turns->turns[move];
        } else {
            is_bound = find_forced_way(field, head, move >= reaction, &heading);
        }
        head = rules_neighbour(field->rules, head, heading);
        if (is_bound && maze_contains(&field->rules->maze, head)) {
            course->bits[cell_index(head) / 8] |= (uint8_t)(1 << cell_index(head) % 8);
        }
    }
}

static bool is_in_the_way(const Playfield *field, const Course *course, Cell cell, int32_t reach) {
    return (course->bits[cell_index(cell) / 8] >> cell_index(cell) % 8 & 1) != 0 ||
           rules_fewest_moves(field->rules, serpent_head(field->snake), cell) <= reach;
}

bool placing_pick(const Playfield *field, Random *random, int32_t reach, CellTest suits,
                  Cell *cell) {
    const Board *board = field->board;
    if (board->free_count == 0) {
        return false;
    }
    Course course = {0};
    mark_course(field, &course);
    for (int32_t tries = 0; tries < RANDOM_TRIES; tries++) {
        *cell = board_pick_free(board, random);
        if (!is_in_the_way(field, &course, *cell, reach) && suits(field, *cell)) {
            return true;
        }
    }
    int32_t first = random_between(random, 0, board->free_count - 1);
    for (int32_t tries = 0; tries < board->free_count; tries++) {
        *cell = cell_from_index(board->free_cells[(first + tries) % board->free_count]);
        if (!is_in_the_way(field, &course, *cell, reach) && suits(field, *cell)) {
            return true;
        }
    }
    return false;
}
