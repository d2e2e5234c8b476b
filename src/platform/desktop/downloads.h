/* Puts a file where the player will find it, since there is no dialog in which to ask. */
#ifndef SNAKE_PLATFORM_DESKTOP_DOWNLOADS_H
#define SNAKE_PLATFORM_DESKTOP_DOWNLOADS_H

#include "base/problem.h"

/* Writes "STEM.txt" in the downloads folder, or with none the home folder, and gives its path. It
 * is numbered if that name is taken. */
bool downloads_write(const char *stem, Span contents, Text *path, Problem *problem);

#endif
