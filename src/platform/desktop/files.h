/* Reads files up to a size limit, and writes them atomically. */
#ifndef SNAKE_PLATFORM_DESKTOP_FILES_H
#define SNAKE_PLATFORM_DESKTOP_FILES_H

#include "platform/desktop/streams.h"
#include "storage/host_files.h"

/* Appends a file's bytes, or fails as soon as there are more than `limit`. It may be a pipe. */
ReadResult file_read(const char *path, size_t limit, Text *contents, Problem *problem);

/* Like file_read, but refuses anything except a regular file. A pipe or a terminal could block the
 * game. */
ReadResult file_read_regular(const char *path, size_t limit, Text *contents, Problem *problem);

/* Replaces a file atomically, keeping its permissions and any symbolic link to it. A pipe or device
 * is written in place, and `patience` is how long to wait for its reader. */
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
