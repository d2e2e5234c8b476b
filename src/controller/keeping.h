/* What is kept of each kind of game: everything of a person's, only the --record file of the
 * autopilot's, and nothing of a replay. */
#ifndef SNAKE_CONTROLLER_KEEPING_H
#define SNAKE_CONTROLLER_KEEPING_H

#include "controller/game.h"
#include "controller/host.h"
#include "storage/store.h"

/* Begins keeping a game that has just started, and finds the best score under its rules. */
void keeping_take_up(Game *game, Store *store);

/* Saves a game that has paused. */
void keeping_save(const Game *game, Store *store);

/* Saves a running game, if that is due. */
void keeping_autosave(const Game *game, Store *store);

/* Keeps what should be kept of a game that is left. Leaving one that has ended again does nothing.
 */
void keeping_part_with(Game *game, Parting parting, Store *store, Host *host);

#endif
