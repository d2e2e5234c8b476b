/* The player's settings. A save rewrites only the lines that changed, so two running games do not
 * overwrite each other's choices. */
#ifndef SNAKE_STORAGE_SETTINGS_FILE_H
#define SNAKE_STORAGE_SETTINGS_FILE_H

#include "options/options.h"
#include "storage/store.h"

/* Applies the settings to `options`, and reads the maze file that they name. Each bad line is
 * reported, and the others still count. */
void settings_file_load(Store *store, Options *options);

/* The settings as they are stored now. Nothing is reported. */
Options settings_file_read(Store *store);

/* Removes a page's choices from the file. */
void settings_file_forget_page(Store *store, OptionPage page);

/* Removes two players' keys from the file. */
void settings_file_forget_player_keys(Store *store);

/* Saves the settings in which `after` differs from `before`. Returns whether there were any. */
bool settings_file_save(Store *store, const Options *before, const Options *after);

#endif
