#include "model/start.h"

#include <stdlib.h>

/* This many free cells ahead of a new snake are enough. More do not make a start better. */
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

/* Finds player one's column, whose mirror image must be equally clear. Returns NO_START if no
 * column will do. */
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

static bool starts_upright(const Maze *maze) {
    Direction heading = maze_start_heading(maze);
    return heading == DIRECTION_UP || heading == DIRECTION_DOWN;
}

/* Reflects a cell left to right if the snakes head up or down, and otherwise top to bottom. */
static Cell mirror_image(const Board *board, const Maze *maze, Cell cell) {
    return starts_upright(maze) ? (Cell){mirrored(board, cell.x), cell.y}
                                : (Cell){cell.x, board->height - 1 - cell.y};
}

/* Finds the second snake's start in a maze that sets its own start. The snake heads the same way as
 * the first, at least two rows or columns to the side. The cell with the most room ahead wins, and
 * in a tie the one nearest to the mirror image of the first start. */
static bool find_tail_beside(const Board *board, const Rules *rules, Cell *tail) {
    const Maze *maze = &rules->maze;
    Cell first = maze_start(maze);
    Direction heading = maze_start_heading(maze);
    bool is_upright = starts_upright(maze);
    Cell image = mirror_image(board, maze, first);
    int32_t best = 0;
    for (int32_t i = 0; i < board->free_count; i++) {
        Cell cell = cell_from_index(board->free_cells[i]);
        int32_t lanes = abs(is_upright ? cell.x - first.x : cell.y - first.y);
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

bool start_find_tails(const Board *board, const Rules *rules, Cell tails[MAX_PLAYERS]) {
    tails[PLAYER_ONE] = maze_start(&rules->maze);
    if (rules_player_count(rules) == 1) {
        return true;
    }
    if (rules->maze.start != USUAL_START) {
        return find_tail_beside(board, rules, &tails[PLAYER_TWO]);
    }
    int32_t column = start_column(board, rules->initial_length);
    tails[PLAYER_ONE] = (Cell){column, board->height - 1};
    tails[PLAYER_TWO] = (Cell){mirrored(board, column), board->height - 1};
    return column != NO_START;
}

bool start_is_equal(const Board *board, const Rules *rules) {
    const Maze *maze = &rules->maze;
    Cell tails[MAX_PLAYERS] = {0};
    start_find_tails(board, rules, tails);
    bool is_equal = cell_equals(tails[PLAYER_TWO], mirror_image(board, maze, tails[PLAYER_ONE]));
    for (int32_t y = 0; y < maze->height; y++) {
        for (int32_t x = 0; x < maze->width; x++) {
            Cell cell = {x, y};
            is_equal &=
                maze_is_wall(maze, cell) == maze_is_wall(maze, mirror_image(board, maze, cell));
        }
    }
    return is_equal;
}
