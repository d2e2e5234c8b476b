/* What the player's own mazes are called. Best scores know a maze only by its fingerprint. */
#ifndef SNAKE_STORAGE_MAZE_NAMES_H
#define SNAKE_STORAGE_MAZE_NAMES_H

#include "storage/saver.h"

typedef struct {
    char text[64];
} MazeName;

/* The name that was last saved for a fingerprint, or "". */
MazeName maze_names_read(Host *host, uint32_t fingerprint);

/* Saves what a maze is called. */
void maze_names_save(Saver *saver, const Maze *maze, const char *text);

#endif
