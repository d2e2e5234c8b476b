/* Mazes as text: '#' for wall and '.' for floor. */
#ifndef SNAKE_FORMATS_MAZE_TEXT_H
#define SNAKE_FORMATS_MAZE_TEXT_H

#include "base/problem.h"
#include "model/maze.h"

enum { MAZE_FILE_LIMIT = 1 << 20 };

/* Reads a maze file. On failure `maze` is untouched. */
bool maze_text_parse(Span file, Maze *maze, Problem *problem);

/* Adds a row below a maze under construction, which starts as all zeroes. */
bool maze_text_add_row(Maze *maze, Span row, Problem *problem);

/* Appends the rows, each on a line after `prefix`. */
void maze_text_write(const Maze *maze, const char *prefix, Text *text);

#endif
