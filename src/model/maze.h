/* The shape of a board: its size, and which of its cells are wall. */
#ifndef SNAKE_MODEL_MAZE_H
#define SNAKE_MODEL_MAZE_H

#include "model/cell.h"

/* A plain value. With only its size set, it is an open board. */
typedef struct {
    int32_t width;
    int32_t height;
    int32_t wall_count;
    uint8_t wall_bits[MAX_CELLS / 8];
} Maze;

/* Whether the cell lies on the board. */
bool maze_contains(const Maze *maze, Cell cell);

/* Whether the cell is a wall. Cells off the board are not. */
bool maze_is_wall(const Maze *maze, Cell cell);

/* Turns a floor cell into wall. */
void maze_add_wall(Maze *maze, Cell cell);

/* Whether both have the same size and walls. */
bool maze_equals(const Maze *a, const Maze *b);

/* Where the snake's tail starts: the middle of the bottom row. */
Cell maze_start(const Maze *maze);

/* The longest snake that can start here; 0 if a wall stands on the start. */
int32_t maze_longest_start(const Maze *maze);

#endif
