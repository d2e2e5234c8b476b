/* Finding a fair cell for something that could kill: a stone, or one end of a portal. */
#ifndef SNAKE_MODEL_MODES_PLACING_H
#define SNAKE_MODEL_MODES_PLACING_H

#include "model/modes/mode_type.h"

typedef bool (*CellTest)(const Playfield *field, Cell cell);

/* Picks a random free cell that passes the test `suits`, and that the player can avoid. The cell is
 * more than `reach` moves from the head, and the player has both time and room to turn before it.
 * Returns false only if there is no such cell. */
bool placing_pick(const Playfield *field, Random *random, int32_t reach, CellTest suits,
                  Cell *cell);

#endif
