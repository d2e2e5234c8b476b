/* Decides in which frames the snake moves. Each frame adds the speed to `progress`, and a move is
 * due whenever that reaches FRAMES_PER_SECOND. The remainder is kept, so every speed is exact, even
 * if the speed changes. */
#ifndef SNAKE_MODEL_PACE_H
#define SNAKE_MODEL_PACE_H

#include "model/rules.h"

typedef struct {
    int32_t speed;    /* the current speed, in cells a second */
    int32_t progress; /* toward the next move, below FRAMES_PER_SECOND */
    int32_t moves;    /* how many moves have been due so far */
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
