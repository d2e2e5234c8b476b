/* What is kept of each kind of game, and when: everything of a person's, only the --record file of
 * the autopilot's, and nothing of a replay. A score is entered as it is made, so that no way of
 * leaving a game can lose it. */
#ifndef SNAKE_CONTROLLER_KEEPING_H
#define SNAKE_CONTROLLER_KEEPING_H

#include "controller/game.h"
#include "controller/host.h"
#include "storage/store.h"

/* Begins keeping a game that has just started, and finds the best score under its rules. */
void keeping_take_up(Game *game, Store *store, Host *host);

/* Saves a running game after each fly and each second, unless the disk is behind. */
void keeping_autosave(Game *game, Store *store, Host *host);

/* Saves a game that has paused. */
void keeping_save(Game *game, Store *store, Host *host);

/* Keeps a game that is over, left or set down for good. One that was over before is
 * kept already. */
void keeping_part_with(Game *game, GameStatus status, Store *store, Host *host);

#endif
