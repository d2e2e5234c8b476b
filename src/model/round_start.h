/* Where the two snakes of a round start. Replays depend on it, so it may never change for an
 * existing format version. */
#ifndef SNAKE_MODEL_ROUND_START_H
#define SNAKE_MODEL_ROUND_START_H

#include "model/board.h"
#include "model/event.h"

/* Finds where the snakes' tails start on an empty board, if it has room for two. As a rule that is
 * on the bottom row, in mirrored columns with the same clear run ahead. */
bool round_find_tails(const Board *board, const Rules *rules, Cell tails[SEAT_COUNT]);

#endif
