/* Where the player's files are, by the XDG Base Directory rules. */
#ifndef SNAKE_PLATFORM_DESKTOP_PLACES_H
#define SNAKE_PLATFORM_DESKTOP_PLACES_H

#include "storage/host_files.h"

/* Appends a file's path. Returns false if there is no HOME to put it under, and appends its name
 * alone. A maze's path may begin with "~/", or be relative to the settings' folder. */
bool place_of(File file, Text *path);

#endif
