/* Which frames move the snake. Each frame adds the speed to a count, and each FRAMES_PER_SECOND of
 * that is a move, so every speed is exact and a change of speed loses nothing. */
#ifndef SNAKE_MODEL_PACE_H
#define SNAKE_MODEL_PACE_H

#include "model/rules.h"

typedef struct {
    int32_t speed;    /* in force, in cells a second */
    int32_t progress; /* toward the next move, below FRAMES_PER_SECOND */
    int32_t moves;    /* how many have fallen due */
} Pace;

/* How many moves fall due in the next `frames` frames, at this speed. */
static inline int32_t pace_moves_within(const Pace *pace, int32_t frames) {
    return (pace->progress + frames * pace->speed) / FRAMES_PER_SECOND;
}

/* Counts a frame. */
static inline void pace_step(Pace *pace) {
    pace->moves += pace_moves_within(pace, 1);
    pace->progress = (pace->progress + pace->speed) % FRAMES_PER_SECOND;
}

#endif
