/* What is saved of a game, and when. All of a person's game is saved, only the --record file of the
 * autopilot's, and nothing of a replay. A score is entered as it is made, so that no way of leaving
 * a game can lose it. */
#ifndef SNAKE_CONTROLLER_GAMES_AUTOSAVE_H
#define SNAKE_CONTROLLER_GAMES_AUTOSAVE_H

#include "controller/games/game.h"
#include "controller/host.h"

/* Saves a game that has just been started or resumed, so that a reload comes back to it. */
void autosave_begin(Game *game, Store *store, Host *host);

/* Saves a running game after each fly and each second, unless the disk is behind. */
void autosave_running(Game *game, Store *store, Host *host);

/* Saves a game that has paused. */
void autosave_paused(Game *game, Store *store, Host *host);

/* Saves a game that has just ended. */
void autosave_ended(Game *game, Store *store, Host *host);

/* Saves a game that is left for another (STATUS_LEFT) or for the next run (STATUS_PAUSED). */
void autosave_leave(Game *game, GameStatus status, Store *store, Host *host);

#endif
