/* What the benchmark's measurements share. */
#ifndef SNAKE_BENCH_MEASURING_H
#define SNAKE_BENCH_MEASURING_H

#include "model/snake_model.h"

#include <stddef.h>

enum { ROUNDS = 9, HOUR = 3600 * FRAMES_PER_SECOND };

/* The thread's CPU time, which other programs disturb less than the time of day. */
double seconds(void);

/* Sorts the times, and returns the one that this share of them do not exceed. */
double percentile(double *times, size_t count, size_t percent);

/* Gives a snake on a board that wraps this length for good, and keeps it alive. */
void grow(SnakeModel *model, int32_t length);

/* Ends the benchmark if the game is over. */
void require_alive(const SnakeModel *model);

#endif
