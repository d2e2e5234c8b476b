/* Reads the settings, and the maze file that they name. */
#ifndef SNAKE_STORAGE_LOAD_SETTINGS_H
#define SNAKE_STORAGE_LOAD_SETTINGS_H

#include "options/options.h"
#include "storage/saver.h"

/* Applies them to `options`. Each bad line is reported, and the others still count. */
void load_settings(Saver *saver, Options *options);

#endif
