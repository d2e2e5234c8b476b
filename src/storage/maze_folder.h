/* The player's own mazes: the one that the options name, and the folder `mazes` beside the scores.
 * The folder is read again each time, so that a file that was just put there is found. */
#ifndef SNAKE_STORAGE_MAZE_FOLDER_H
#define SNAKE_STORAGE_MAZE_FOLDER_H

#include "drawing/drawing.h"
#include "storage/folder_listing.h"
#include "storage/store.h"

/* The maze file at the options' path. Reading it fills in their maze and its name. */
StoredFile chosen_maze_file(Options *options);

/* Chooses the next (+1) or previous (-1) maze; STEP_TO_END works too. The built-in mazes come
 * first, then any maze from outside the folder that `first` holds, and then the folder's. A file
 * that cannot be read is reported and skipped. */
void maze_folder_step(const Store *store, Options *options, const Options *first, int32_t step);

/* Queues a write that adds a maze file to the folder. If a different maze has that file name, a
 * number is added to the name. */
void maze_folder_add(Store *store, const char *name, Span file);

/* The same, for a file that the player opened, which may be a new version of one in the folder. It
 * counts as one if the file names match and both give the maze the same name, other than the
 * default. The old version is then replaced, and kept with a ~ after its name. */
void maze_folder_open(Store *store, const char *name, Span file);

/* Chooses a maze that has been added since the last call, and reports any that could not be.
 * Returns false if there is none to choose. */
bool maze_folder_take_added(Store *store, Options *options);

/* Adds a maze to the folder from within another Write, and chooses it in `options`. */
bool maze_folder_write(Write *write, const char *given_name, Span text, Options *options);

/* ---- For the editor. Reading includes the changes that are still queued. ---- */

/* The names of the folder's files. */
Listing maze_folder_list(const Store *store);

/* Appends a file's bytes. Returns false if it cannot be read. */
bool maze_folder_read(const Store *store, const char *file, Text *contents);

/* Queues a write that replaces a file, or with no contents deletes it. */
void maze_folder_put(Store *store, const char *file, Span contents);

/* Sets the draft's file name to one that is not in the folder yet. It keeps the current name if
 * that is free, and otherwise makes one from the maze's name. */
void maze_folder_choose_file(const Store *store, Draft *draft);

/* Whether the options choose the maze in that file. */
bool maze_folder_is_chosen(const Store *store, const char *file, const Options *options);

/* Chooses a saved draft as the options' maze. */
void maze_folder_choose(const Store *store, const Draft *saved, Options *options);

#endif
