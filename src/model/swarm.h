/* The flies: when they come, where they land and how long they stay.
 * Replays depend on this timing, so it may never change for an existing format version. */
#ifndef SNAKE_MODEL_SWARM_H
#define SNAKE_MODEL_SWARM_H

#include "model/board.h"

typedef struct {
    Cell cell;
    int32_t frames_left;
    int32_t lifetime; /* in frames */
} Fly;

typedef struct {
    Fly flies[MAX_FLIES]; /* oldest first */
    int32_t count;
    uint32_t arrivals; /* how many flies the game has had */
    uint32_t seed;
    Random timing;
    int32_t mean_gap; /* frames between arrivals in this spell */
    int32_t spell_frames_left;
} Swarm;

/* Starts with no flies. */
void swarm_reset(Swarm *swarm, uint32_t seed);

/* Takes away the fly on that cell and frees the cell. */
void swarm_remove(Swarm *swarm, Board *board, Cell cell);

/* Ages the flies by a frame. Those whose time is up leave: returns how many, and their cells. */
int32_t swarm_age(Swarm *swarm, Board *board, Cell left[MAX_FLIES]);

/* Gives a new fly this frame's chance to come. One is sure to if there is none and it has room. */
void swarm_attract(Swarm *swarm, Board *board, const Rules *rules);

#endif
