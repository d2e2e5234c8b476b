/* The game of one browser tab, kept apart from all others so that a reload returns to it. */
#ifndef SNAKE_STORAGE_TAB_GAME_H
#define SNAKE_STORAGE_TAB_GAME_H

#include "storage/saved_games.h"

/* Keeps this as the tab's game. If that fails, a reload is like a new visit. */
void tab_game_write(Host *host, const GameId *id, const Replay *replay);

/* Reads the tab's game, for the caller to free. It may be over, or not begun. */
bool tab_game_read(Host *host, SavedGame *game);

#endif
