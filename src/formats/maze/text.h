/* A maze as a replay stores it: rows of '#' for wall and '.' for floor, and a line for the start if
 * it is not the usual one. */
#ifndef SNAKE_FORMATS_MAZE_TEXT_H
#define SNAKE_FORMATS_MAZE_TEXT_H

#include "base/problem.h"
#include "model/maze.h"

/* Each of these writes the message for one kind of malformed maze, and returns false. The reader
 * of maze files uses them too. */
bool maze_text_refuse_width(int32_t width, Problem *problem);
bool maze_text_refuse_uneven_row(int32_t width, int32_t width_above, Problem *problem);
bool maze_text_refuse_more_rows(Problem *problem);

/* Adds a row below a maze under construction, which starts as all zeroes. */
bool maze_text_add_row(Maze *maze, Span row, Problem *problem);

/* Appends the rows, each on a line after `prefix`. */
void maze_text_write(const Maze *maze, const char *prefix, Text *text);

/* Parses "X Y HEADING" and sets the start. The maze must have all its rows already. */
bool maze_text_set_start(Maze *maze, Span start, Problem *problem);

/* Appends the line "start X Y HEADING". */
void maze_text_write_start(const Maze *maze, Text *text);

#endif
