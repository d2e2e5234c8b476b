/* Finding a fair cell for something that could kill: a stone, or one end of a portal. */
#ifndef SNAKE_MODEL_MODES_PLACING_H
#define SNAKE_MODEL_MODES_PLACING_H

#include "model/modes/playfield.h"

typedef bool (*CellTest)(const Playfield *field, Cell cell);

/* Picks a random free cell that passes the test. Returns false only if there is none. */
bool placing_pick(const Playfield *field, Random *random, CellTest suits, Cell *cell);

/* Whether the snake could not be expected to avoid the cell: it is at most `reach` moves from the
 * head, or the snake will be there before the player has had both time and room to turn. */
bool placing_is_in_the_way(const Playfield *field, Cell cell, int32_t reach);

#endif
