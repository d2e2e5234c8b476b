#include "formats/maze/start.h"

#include "base/memory.h"
#include "model/board.h"

#include <stdlib.h>

/* In cells. A roomy run holds a snake of the default length, and as many cells again ahead. */
enum { DEFAULT_LENGTH = 3, ROOMY_RUN = 2 * DEFAULT_LENGTH, LONG_RUN = 12 };

static int32_t at_most(int32_t number, int32_t limit) {
    return number < limit ? number : limit;
}

typedef struct {
    int32_t merit;
    Cell tail;
    Direction heading;
} Candidate;

/* Keeps the first start with the highest merit in `best`. */
static void offer(Candidate *best, Candidate start) {
    if (start.merit > best->merit) {
        *best = start;
    }
}

/* If the best start is the usual one and has room, the maze keeps USUAL_START. So marking that cell
 * does not separate the maze from its replays and scores. */
static void settle(Maze *maze, Candidate best) {
    bool is_usual = cell_equals(best.tail, maze_start(maze)) && best.heading == DIRECTION_UP;
    if (!is_usual || maze_clear_run(maze, best.tail, best.heading) < ROOMY_RUN) {
        maze_set_start(maze, best.tail, best.heading);
    }
}

/* The tail starts on the mark. If there is little room ahead the snake backs up, at most until its
 * head is on the mark. */
void maze_start_at_mark(Maze *maze, Cell cell, Glyph mark) {
    Candidate best = {0};
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        int32_t ahead = maze_clear_run(maze, cell, way);
        int32_t behind = maze_clear_run(maze, cell, direction_opposite(way));
        int32_t room = at_most(ahead + at_most(behind, DEFAULT_LENGTH) - 1, ROOMY_RUN);
        Cell tail = cell;
        for (int32_t run = ahead; run < room; run++) {
            tail = cell_step(tail, direction_opposite(way));
        }
        bool is_asked_for = mark == (Glyph)way;
        offer(&best, (Candidate){(2 * room + is_asked_for) * MAX_SIDE + ahead, tail, way});
    }
    settle(maze, best);
}

/* A long run heading up through the middle of the board is the most like the usual start. */
static int32_t merit_of_run(const Maze *maze, Cell tail, Direction way) {
    int32_t long_enough = maze->height - 2 > LONG_RUN ? maze->height - 2 : LONG_RUN;
    int32_t run = at_most(maze_clear_run(maze, tail, way), long_enough);
    int32_t off_middle =
        abs(way == DIRECTION_UP ? tail.x - maze->width / 2 : tail.y - maze->height / 2);
    return (2 * run + (way == DIRECTION_UP)) * MAX_SIDE - off_middle;
}

static Candidate best_run_on(const Board *area, const Maze *maze) {
    Candidate best = {0};
    for (int32_t i = 0; i < area->free_count; i++) {
        Cell tail = cell_from_index(area->free_cells[i]);
        for (Direction way = DIRECTION_UP; way <= DIRECTION_RIGHT; way++) {
            if (board_at(area, cell_step(tail, direction_opposite(way))) != CONTENT_FREE) {
                offer(&best, (Candidate){merit_of_run(maze, tail, way), tail, way});
            }
        }
    }
    return best;
}

typedef struct {
    Rules rules; /* each area of this maze is filled with wall once it is measured */
    Board area;
} Workspace;

/* Only the largest connected area is used. The longest run of all might be outside a room's walls,
 * or in a sealed part of it. */
static Candidate best_run_of_largest_area(const Maze *maze) {
    Workspace *workspace = memory_new(sizeof *workspace);
    Maze *unseen = &workspace->rules.maze;
    const Board *area = &workspace->area;
    Candidate best = {0, maze_start(maze), DIRECTION_UP};
    int32_t largest = 0;
    *unseen = *maze;
    for (int32_t place = 0; place < maze->width * maze->height; place++) {
        Cell cell = {place % maze->width, place / maze->width};
        if (maze_is_wall(unseen, cell)) {
            continue;
        }
        maze_set_start(unseen, cell, DIRECTION_UP);
        board_reset(&workspace->area, &workspace->rules);
        if (area->free_count > largest) {
            largest = area->free_count;
            best = best_run_on(area, maze);
        }
        for (int32_t i = 0; i < area->free_count; i++) {
            maze_add_wall(unseen, cell_from_index(area->free_cells[i]));
        }
    }
    free(workspace);
    return best;
}

void maze_start_unmarked(Maze *maze) {
    if (maze_clear_run(maze, maze_start(maze), DIRECTION_UP) < ROOMY_RUN) {
        settle(maze, best_run_of_largest_area(maze));
    }
}
