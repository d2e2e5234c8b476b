/* Finds the player's files by the XDG Base Directory rules, and handles their folders and symbolic
 * links. */
#ifndef SNAKE_PLATFORM_DESKTOP_PATHS_H
#define SNAKE_PLATFORM_DESKTOP_PATHS_H

#include "storage/host_files.h"

/* Appends a file's path. If HOME is not set, it appends only the name and returns false. A maze's
 * path may begin with "~/", or be relative to the settings' folder. */
bool path_of(File file, Text *path);

/* Returns the end of a chain of symbolic links, whether or not a file is there. Free it with
 * g_free. */
char *path_follow_links(const char *path);

/* Creates the folders that a file needs, following links. Sets errno if it fails. */
bool path_make_folders(const char *path);

/* Syncs the folder that holds a file, so that a rename or a removal survives a power cut. */
void path_sync_folder(const char *path);

#endif
