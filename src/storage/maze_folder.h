/* The player's own mazes: the one that the options name, and the folder `mazes` beside the scores.
 * The folder is read again each time, so that a file that was just put there is found. */
#ifndef SNAKE_STORAGE_MAZE_FOLDER_H
#define SNAKE_STORAGE_MAZE_FOLDER_H

#include "drawing/drawing.h"
#include "storage/folder_listing.h"
#include "storage/store.h"

/* The file at the options' maze path, to be read into them. */
StoredFile chosen_maze_file(Options *options);

/* Chooses the next (+1) or previous (-1) maze of: the built-in ones, any file from elsewhere that
 * `first` holds, and the folder's. STEP_TO_END works too. A file that cannot be read is reported
 * and skipped. */
void maze_folder_step(const Store *store, Options *options, const Options *first, int32_t step);

/* Queues a maze file for the folder. It is numbered if a different maze has its name. */
void maze_folder_add(Store *store, const char *name, Span file);

/* The same for a file that the player opened. If one in the folder has its name, and both give
 * their maze the same name, other than the default, it replaces that one, which is kept with a ~
 * after its name. */
void maze_folder_open(Store *store, const char *name, Span file);

/* Chooses a maze that has been added since the last call, and reports any that could not be.
 * Returns false if there is none to choose. */
bool maze_folder_take_added(Store *store, Options *options);

/* Adds a maze as part of another Write, and makes it the choice of `options`. */
bool maze_folder_write(Write *write, const char *given_name, Span text, Options *options);

/* ---- For the editor. Reading includes the changes that are still queued. ---- */

/* The names of the folder's files. */
Listing maze_folder_list(const Store *store);

/* Appends a file's bytes. Returns false if it cannot be read. */
bool maze_folder_read(const Store *store, const char *file, Text *contents);

/* Queues a write that replaces a file, or with no contents deletes it. */
void maze_folder_put(Store *store, const char *file, Span contents);

/* Gives a draft a file that the folder does not have yet: its own, or else one named after it. */
void maze_folder_choose_file(const Store *store, Draft *draft);

/* Whether the options choose the maze in that file. */
bool maze_folder_is_chosen(const Store *store, const char *file, const Options *options);

/* Makes them choose a maze that has been saved. */
void maze_folder_choose(const Store *store, const Draft *saved, Options *options);

#endif
