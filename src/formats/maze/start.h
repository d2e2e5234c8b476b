/* Decides where the snake starts in a maze that was drawn. A start is part of the maze's
 * fingerprint, so a change here would lose players their best scores. */
#ifndef SNAKE_FORMATS_MAZE_START_H
#define SNAKE_FORMATS_MAZE_START_H

#include "formats/maze/glyphs.h"
#include "model/maze.h"

/* Starts the snake on a mark. It heads the way that an arrow points, unless a wall is near in that
 * direction. Otherwise it heads where there is most room. */
void maze_start_at_mark(Maze *maze, Cell cell, Glyph mark);

/* Keeps the usual start if it has room. Otherwise the snake starts on a long, straight run of floor
 * in the maze's largest area. */
void maze_start_unmarked(Maze *maze);

#endif
