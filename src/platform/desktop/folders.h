/* The folders that files are in, and the links that lead to them. */
#ifndef SNAKE_PLATFORM_DESKTOP_FOLDERS_H
#define SNAKE_PLATFORM_DESKTOP_FOLDERS_H

#include <stdbool.h>

/* Where a chain of symbolic links ends, whether or not anything is there. For g_free. */
char *folders_follow_links(const char *path);

/* Makes the folders that a file needs, where its links lead. Sets errno if it fails. */
bool folders_make_for(const char *path);

/* Makes a file's new name, or its removal, outlast a power cut, if the file system can. */
void folders_sync_entry(const char *path);

#endif
