/* An earlier game that runs beside the player's, on a board of its own, to be raced. */
#ifndef SNAKE_CONTROLLER_GHOST_H
#define SNAKE_CONTROLLER_GHOST_H

#include "records/replay.h"

/* It is too large for the stack. */
typedef struct {
    Replay recording;
    bool is_challenge; /* a friend's, and not the player's own */
    KeyPlayer keys;
    SnakeModel model;
} Ghost;

/* A ghost at the start of a copy of that game. */
Ghost *ghost_new(const Replay *game, bool is_challenge);

/* Plays it on to that frame, or to its end. */
void ghost_follow(Ghost *ghost, int32_t frame);

/* Releases it, unless it is NULL. */
void ghost_free(Ghost *ghost);

#endif
