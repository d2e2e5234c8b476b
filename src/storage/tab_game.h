/* The game of one browser tab, kept apart from all others so that a reload returns to it. */
#ifndef SNAKE_STORAGE_TAB_GAME_H
#define SNAKE_STORAGE_TAB_GAME_H

#include "storage/saved_games.h"

/* Saves this as the tab's game. If that fails, or the game is NULL, a reload is like a new visit.
 */
void tab_game_save(Store *store, const SavedGame *game);

/* Reads the tab's game, for the caller to free. It may be over, or not begun. */
bool tab_game_read(Store *store, SavedGame *game);

#endif
