/* The player's own mazes: the one that the options name, and the folder `mazes` beside the scores.
 * The folder is read afresh each time, so that a file that was just put there is found. */
#ifndef SNAKE_STORAGE_MAZE_FOLDER_H
#define SNAKE_STORAGE_MAZE_FOLDER_H

#include "options/options.h"
#include "storage/host_files.h"

/* Reads the maze at the options' path into them. */
ReadResult maze_folder_read(Host *host, Options *options, Problem *problem);

/* Chooses the next (+1) or previous (-1) maze of: the built-in ones, any file from elsewhere that
 * `first` holds, and the folder's. A file that cannot be read is reported and passed over. */
void maze_folder_step(Host *host, Options *options, const Options *first, int32_t step,
                      ProblemSink sink);

/* Puts a maze file in the folder and chooses it. It is numbered if a different one has its name. On
 * failure nothing has changed. */
bool maze_folder_add(Host *host, Options *options, const char *name, Span file, Problem *problem);

#endif
