/* Cells and directions: the vocabulary that every layer shares. */
#ifndef SNAKE_MODEL_CELL_H
#define SNAKE_MODEL_CELL_H

#include <stdbool.h>
#include <stdint.h>

enum { MIN_SIDE = 6, MAX_SIDE = 200, MAX_CELLS = MAX_SIDE * MAX_SIDE };

/* A place on the board. (0, 0) is top left. */
typedef struct {
    int32_t x;
    int32_t y;
} Cell;

/* In clockwise order, which the turning functions rely on. */
typedef enum { DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_DOWN, DIRECTION_LEFT } Direction;
enum { DIRECTION_COUNT = 4 };

/* The heading after a right turn. */
static inline Direction direction_clockwise(Direction direction) {
    return (Direction)((direction + 1) % DIRECTION_COUNT);
}

/* The heading after a U-turn. */
static inline Direction direction_opposite(Direction direction) {
    return (Direction)((direction + 2) % DIRECTION_COUNT);
}

/* The heading after a left turn. */
static inline Direction direction_counterclockwise(Direction direction) {
    return (Direction)((direction + 3) % DIRECTION_COUNT);
}

/* The neighbour that way, which may lie off the board. */
static inline Cell cell_step(Cell cell, Direction direction) {
    return (Cell){cell.x + (direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT),
                  cell.y + (direction == DIRECTION_DOWN) - (direction == DIRECTION_UP)};
}

/* Whether the two are the same place. */
static inline bool cell_equals(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

/* The cell's place in an array of MAX_CELLS, whatever the board's size. */
static inline uint16_t cell_index(Cell cell) {
    return (uint16_t)(cell.y * MAX_SIDE + cell.x);
}

/* The inverse of cell_index. */
static inline Cell cell_from_index(uint16_t index) {
    return (Cell){index % MAX_SIDE, index / MAX_SIDE};
}

#endif
