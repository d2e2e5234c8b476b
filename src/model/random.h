/* The game's random numbers: SplitMix64, which gives the same values on every platform.
 * Replays depend on every value, so this generator may never change. */
#ifndef SNAKE_MODEL_RANDOM_H
#define SNAKE_MODEL_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* A generator for one of a seed's many independent streams. */
Random random_start(uint32_t seed, uint32_t stream);

/* The next 32 random bits. */
uint32_t random_next(Random *random);

/* A uniform number from `low` to `high`, both included. */
int32_t random_between(Random *random, int32_t low, int32_t high);

#endif
