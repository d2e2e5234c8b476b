/* What each cell holds. A list of the free cells makes picking one take constant time, however
 * full the board is. */
#ifndef SNAKE_MODEL_BOARD_H
#define SNAKE_MODEL_BOARD_H

#include "model/random.h"
#include "model/rules.h"

/* BLOCKED is a wall, floor that walls seal off, or anywhere off the board. */
typedef enum { CONTENT_BLOCKED, CONTENT_FREE, CONTENT_SNAKE, CONTENT_FLY, CONTENT_STONE } Content;

/* Whether nothing will ever enter such a cell. */
static inline bool content_is_wall(Content content) {
    return content == CONTENT_BLOCKED || content == CONTENT_STONE;
}

/* Whether such a cell is free or holds a fly. */
static inline bool content_is_open(Content content) {
    return content == CONTENT_FREE || content == CONTENT_FLY;
}

typedef struct {
    int32_t width;
    int32_t height;
    int32_t reachable_count;
    int32_t free_count;
    int32_t stone_count;
    uint8_t content[MAX_CELLS];
    uint16_t free_cells[MAX_CELLS];
    uint16_t place_in_free_cells[MAX_CELLS];
    uint16_t stones[MAX_CELLS]; /* by cell_index, oldest first */
} Board;

/* Frees every cell that the snake can reach from its start, and blocks the rest. */
void board_reset(Board *board, const Rules *rules);

/* What the cell holds. It may lie off the board. */
Content board_at(const Board *board, Cell cell);

/* Changes what a reachable cell holds. */
void board_put(Board *board, Cell cell, Content content);

/* Turns a free cell into a permanent stone. The stone must not seal off any floor. */
void board_add_stone(Board *board, Cell cell);

/* A uniformly random free cell. There must be one. */
Cell board_pick_free(const Board *board, Random *random);

#endif
