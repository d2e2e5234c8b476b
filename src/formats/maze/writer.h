/* Writes a maze file as a person would. */
#ifndef SNAKE_FORMATS_MAZE_WRITER_H
#define SNAKE_FORMATS_MAZE_WRITER_H

#include "base/text.h"
#include "model/maze.h"

/* Appends the name, and a drawing of '#' and '.' with an arrow for the start. */
void maze_writer_write(const Maze *maze, const char *name, Text *text);

/* Appends a copy of a valid maze file, with a new name. Its comments and drawing are unchanged. */
void maze_writer_rename(Span file, const char *name, Text *text);

#endif
