/* The shape of a board: its size, which of its cells are wall, and where the snake starts. */
#ifndef SNAKE_MODEL_MAZE_H
#define SNAKE_MODEL_MAZE_H

#include "model/cell.h"

/* If a maze sets its own start, the snake needs START_CLEARANCE cells of floor ahead of its
 * head. */
enum { USUAL_START = 0, START_CLEARANCE = 2 };

/* A Maze holds no pointers, so it can be copied. With only its size set, it is an open board. */
typedef struct {
    int32_t width;
    int32_t height;
    int32_t wall_count;
    uint8_t wall_bits[MAX_CELLS / 8];
    int32_t start; /* USUAL_START, or a cell and heading as maze_set_start encodes them */
} Maze;

/* Whether the cell lies on the board. */
bool maze_contains(const Maze *maze, Cell cell);

/* The cell of the board that is nearest to `cell`, which may lie off the board. */
Cell maze_nearest_cell(const Maze *maze, Cell cell);

/* Whether the cell is a wall. Cells off the board are not. */
bool maze_is_wall(const Maze *maze, Cell cell);

/* Turns a floor cell into wall. */
void maze_add_wall(Maze *maze, Cell cell);

/* Turns a wall into floor. */
void maze_remove_wall(Maze *maze, Cell cell);

/* Whether both have the same size, walls and start. */
bool maze_equals(const Maze *a, const Maze *b);

/* How many cells of floor lie in a line from this one on, up to a wall or the edge. */
int32_t maze_clear_run(const Maze *maze, Cell cell, Direction way);

/* Gives the maze a start of its own. */
void maze_set_start(Maze *maze, Cell tail, Direction heading);

/* Where the snake's tail starts. The usual start is the middle of the bottom row. */
Cell maze_start(const Maze *maze);

/* The direction in which the snake starts. The usual start heads up. */
Direction maze_start_heading(const Maze *maze);

/* The longest snake that can start here; 0 if the start is blocked. */
int32_t maze_longest_start(const Maze *maze);

#endif
