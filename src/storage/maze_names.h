/* Stores the names of the player's own mazes. The best scores need them, because they identify a
 * maze only by its fingerprint. */
#ifndef SNAKE_STORAGE_MAZE_NAMES_H
#define SNAKE_STORAGE_MAZE_NAMES_H

#include "options/options.h"
#include "storage/store.h"

typedef struct {
    char text[64];
} MazeName;

/* The name that was last saved for a fingerprint, or "". */
MazeName maze_names_read(const Store *store, uint32_t fingerprint);

/* The same, for a maze. */
MazeName maze_names_find(const Store *store, const Maze *maze);

/* Saves the name that a friend gave a maze, unless the player already has one for it. */
void maze_names_learn(Store *store, const Maze *maze, const char *name);

/* Saves what the chosen maze is called, if it is from a file. */
void maze_names_save(Store *store, const Options *options);

/* Saves what a maze is called. */
void maze_names_put(Store *store, const Maze *maze, const char *given_name);

#endif
