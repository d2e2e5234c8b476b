/* The ghost of the latest race, kept so that the race still has it when it is resumed. */
#ifndef SNAKE_STORAGE_KEPT_GHOST_H
#define SNAKE_STORAGE_KEPT_GHOST_H

#include "storage/task.h"

/* A task that keeps a ghost for the game `race`. */
Task *kept_ghost_task(Host *host, const GameId *race, const Replay *ghost, bool is_challenge);

/* Reads the ghost of that game, for the caller to free. Returns false if none is kept for it. */
bool kept_ghost_read(Host *host, const GameId *race, Replay *ghost, bool *is_challenge);

#endif
