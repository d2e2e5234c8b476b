/* Games that are the same for everyone: a garden of the journey, a day's garden and the daily game.
 * An occasion gives a game's rules and seed, and they give it back, so no file need record it. */
#ifndef SNAKE_JOURNEY_OCCASION_H
#define SNAKE_JOURNEY_OCCASION_H

#include "options/launch.h"

typedef enum { OCCASION_NONE, OCCASION_GARDEN, OCCASION_DAY, OCCASION_DAILY } OccasionKind;

typedef struct {
    OccasionKind kind;
    int32_t number; /* of a garden, or a date as YYYYMMDD */
} Occasion;

/* What a launch asks for, which may be none. Of several, a garden comes first and then a day. */
Occasion occasion_asked(const Launch *launch, int32_t local_date, int32_t utc_date);

/* The rules of an occasion other than none, with the player's own steering. */
Rules occasion_rules(Occasion occasion, Steering steering);

/* Its seed. */
uint32_t occasion_seed(Occasion occasion);

/* The occasion that has these rules and this seed, which may be none. */
Occasion occasion_of(const Rules *rules, uint32_t seed);

/* Whether the two are the same. */
bool occasion_equals(Occasion a, Occasion b);

#endif
