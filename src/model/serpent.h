/* The snake on the board. The name Snake belongs to the controller, as the assignment asks. */
#ifndef SNAKE_MODEL_SERPENT_H
#define SNAKE_MODEL_SERPENT_H

#include "model/board.h"
#include "model/body.h"
#include "model/turn_queue.h"

typedef struct {
    Body body;
    TurnQueue turns;
    int32_t eaten;
    int32_t growth_owed; /* how many more moves the tail stays put for */
    bool tail_moved;     /* in the latest move */
    Cell final_cell;     /* where its game ended, which may lie off the board */
} Serpent;

/* Lays a new snake on the board, from its tail upward. */
void serpent_start(Serpent *snake, Board *board, Cell tail, int32_t length);

/* The head's cell. */
Cell serpent_head(const Serpent *snake);

/* Whether the next move takes the tail off `cell`, which the snake covers. */
bool serpent_is_leaving(const Serpent *snake, Cell cell);

/* The first half of a move: the tail leaves its cell, unless the snake is growing. */
void serpent_pull_tail(Serpent *snake, Board *board);

/* The second half of a move: the head enters `cell`. */
void serpent_push_head(Serpent *snake, Board *board, Cell cell);

/* Counts a fly, and grows by `growth` cells over the next moves. */
void serpent_eat(Serpent *snake, int32_t growth);

#endif
