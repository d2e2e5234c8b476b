/* Reads mazes as people draw them, and the levels of nSnake and GNOME Nibbles. */
#ifndef SNAKE_FORMATS_MAZE_FILE_H
#define SNAKE_FORMATS_MAZE_FILE_H

#include "options/options.h"

enum { MAZE_FILE_LIMIT = 1 << 20 };

/* Reads a maze file, and appends the name that it gives, if any, to `name`, which may be NULL. On
 * failure both are untouched. */
bool maze_file_parse(Span file, Maze *maze, Text *name, Problem *problem);

/* Parses the contents of the file at the options' maze path, and sets their maze and its name. */
bool maze_file_parse_into(Span file, Options *options, Problem *problem);

#endif
