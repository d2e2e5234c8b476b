/* The journey is a series of gardens. Each is a fixed game with a goal, and never changes once it
 * is released. */
#ifndef SNAKE_JOURNEY_GARDENS_H
#define SNAKE_JOURNEY_GARDENS_H

#include "model/rules.h"

enum { GARDEN_COUNT = 24, MOST_STARS = 3 };

/* Reaching the goal earns one star. Staying within each of these two limits earns another. */
typedef struct {
    int32_t seconds;     /* finish within this time */
    int32_t most_missed; /* let at most this many flies get away */
} Marks;

typedef struct {
    const char *name; /* of at most 18 characters */
    const char *tip;  /* one sentence of at most 60 characters, on what is new here */
    Marks marks;
} Garden;

/* The garden with this number, from 1. */
const Garden *garden_get(int32_t number);

/* Its rules, with the player's own steering. */
Rules garden_rules(int32_t number, Steering steering);

/* Its seed. */
uint32_t garden_seed(int32_t number);

/* The stars for a game that reached the goal after these frames, with these flies missed. */
int32_t garden_stars(int32_t number, int32_t frames, int32_t missed);

#endif
