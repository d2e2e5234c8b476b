/* The player's own mazes: the one that the options name, and the folder `mazes` beside the scores.
 * The folder is read again each time, so that a file that was just put there is found. */
#ifndef SNAKE_STORAGE_MAZE_FOLDER_H
#define SNAKE_STORAGE_MAZE_FOLDER_H

#include "options/options.h"
#include "storage/store.h"

/* The file at the options' maze path, to be read into them. */
StoredFile chosen_maze_file(Options *options);

/* Chooses the next (+1) or previous (-1) maze of: the built-in ones, any file from elsewhere that
 * `first` holds, and the folder's. STEP_TO_END works too. A file that cannot be read is reported
 * and skipped. */
void maze_folder_step(const Store *store, Options *options, const Options *first, int32_t step);

/* Queues a maze file for the folder. It is numbered if a different maze has its name. */
void maze_folder_add(Store *store, const char *name, Span file);

/* Chooses a maze that has been added since the last call, and reports any that could not be.
 * Returns false if there is none to choose. */
bool maze_folder_take_added(Store *store, Options *options);

/* Adds a maze as part of another Write, and makes it the choice of `options`. */
bool maze_folder_write(Write *write, const char *given_name, Span text, Options *options);

#endif
