/* Decides when a game is saved. A person's game is saved in full, the autopilot's only to the
 * --record file, and a replay not at all. The score is saved as it rises, so it is kept however the
 * game is left. */
#ifndef SNAKE_CONTROLLER_GAMES_AUTOSAVE_H
#define SNAKE_CONTROLLER_GAMES_AUTOSAVE_H

#include "controller/games/game.h"
#include "controller/host.h"

/* Saves a game that has just been started or resumed, so that a reload comes back to it. */
void autosave_begin(Game *game, Store *store, Host *host);

/* Saves a running game after each fly and each second, unless earlier writes are still queued. */
void autosave_running(Game *game, Store *store, Host *host);

/* Saves a game that has paused. */
void autosave_paused(Game *game, Store *store, Host *host);

/* Saves a game that has just ended. */
void autosave_ended(Game *game, Store *store, Host *host);

/* Saves a game when the player changes to another (STATUS_LEFT) or quits (STATUS_PAUSED). */
void autosave_leave(Game *game, GameStatus status, Store *store, Host *host);

#endif
