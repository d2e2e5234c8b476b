/* Where the snakes start. Replays depend on this, so it may never change for an existing format
 * version. */
#ifndef SNAKE_MODEL_START_H
#define SNAKE_MODEL_START_H

#include "model/board.h"

/* Finds the cell of each player's tail on an empty board. One snake takes the maze's start. Two
 * usually start on the bottom row, in mirrored columns. Returns false if two do not fit. */
bool start_find_tails(const Board *board, const Rules *rules, Cell tails[MAX_PLAYERS]);

/* Whether neither of two snakes has the better start. That is so if the maze is symmetrical and the
 * starts mirror each other. Both snakes must fit. */
bool start_is_equal(const Board *board, const Rules *rules);

#endif
