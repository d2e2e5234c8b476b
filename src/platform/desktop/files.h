/* Reading with a limit, and writing that cannot leave half a file. */
#ifndef SNAKE_PLATFORM_DESKTOP_FILES_H
#define SNAKE_PLATFORM_DESKTOP_FILES_H

#include "platform/desktop/streams.h"
#include "storage/host_files.h"

/* Appends a file's bytes, or fails as soon as there are more than `limit`. It may be a pipe. */
ReadResult file_read(const char *path, size_t limit, Text *contents, Problem *problem);

/* The same for a regular file only, because a pipe or a terminal could hold up the game. */
ReadResult file_read_regular(const char *path, size_t limit, Text *contents, Problem *problem);

/* Replaces a file, wholly or not at all. A link to it and its permissions stay as they are.
 * A pipe or device is written in place, with that much patience for its reader. */
bool file_write(const char *path, Span contents, Patience patience, Problem *problem);

/* Checks, without changing anything, that file_write is likely to work. */
bool file_check_writable(const char *path, Problem *problem);

/* Makes the folders that a file's path needs. */
bool file_make_folders(const char *path, Problem *problem);

/* Deletes a file, if it is there. */
void file_remove(const char *path);

/* Locks the folder that holds a file. Returns a descriptor that unlocks it when closed, or -1. */
int file_lock_folder(const char *path);

/* Renames a file to "PATH.unreadable", numbered if that is taken, and appends the new path. */
bool file_set_aside(const char *path, Text *new_path);

#endif
