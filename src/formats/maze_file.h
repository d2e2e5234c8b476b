/* Reads mazes as people draw them, and the levels of nSnake and GNOME Nibbles. */
#ifndef SNAKE_FORMATS_MAZE_FILE_H
#define SNAKE_FORMATS_MAZE_FILE_H

#include "base/problem.h"
#include "model/maze.h"

enum { MAZE_FILE_LIMIT = 1 << 20 };

/* Reads a maze file, and appends the name that it gives, if any, to `name`, which may be NULL. On
 * failure both are untouched. */
bool maze_file_parse(Span file, Maze *maze, Text *name, Problem *problem);

#endif
