/* Finds where a game stands: among the best scores under its rules, or for a day's garden, against
 * that day's best. */
#ifndef SNAKE_CONTROLLER_STANDING_H
#define SNAKE_CONTROLLER_STANDING_H

#include "controller/game.h"
#include "storage/store.h"

/* What a game that has just started has to beat. */
Standing standing_at_start(const Game *game, const Store *store);

/* How a game that has been saved did. It still has its standing from the start. */
Standing standing_at_end(const Game *game, const Store *store);

#endif
