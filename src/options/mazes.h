/* The mazes that come with the game. Best scores and shared commands refer to them by name, so a
 * released maze never changes. */
#ifndef SNAKE_OPTIONS_MAZES_H
#define SNAKE_OPTIONS_MAZES_H

#include "model/maze.h"
#include "options/choice.h"

/* The values of the maze option: none, the built-in ones from 1, then the player's file. */
enum {
    MAZE_NONE,
    MAZE_CORNERS,
    MAZE_PILLARS,
    MAZE_LANES,
    MAZE_THICKET,
    MAZE_GATES,
    MAZE_ROOMS,
    MAZE_DIAMOND,
    MAZE_HEDGES,
    MAZE_FROM_FILE,
    BUILT_IN_MAZES = MAZE_FROM_FILE - 1
};

/* "none" and the built-in names, by value. */
extern const Choice MAZE_CHOICES[];

/* Makes a maze by mirroring its top left quarter across and down. `quarter` holds the rows of '#'
 * and '.'. If a side is odd, the quarter includes the middle row or column. */
Maze mazes_from_quarter(int32_t width, int32_t height, const char *quarter);

/* The built-in maze with that value. */
Maze mazes_get(int32_t value);

/* The value that gives this maze: MAZE_NONE for an open board, MAZE_FROM_FILE if it is unknown. */
int32_t mazes_identify(const Maze *maze);

#endif
