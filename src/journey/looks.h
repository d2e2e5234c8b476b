/* The looks that the snake can wear, and what earns each. A look changes no rule. */
#ifndef SNAKE_JOURNEY_LOOKS_H
#define SNAKE_JOURNEY_LOOKS_H

#include "base/text.h"

#include <stdint.h>

/* LOOK_ORIGINAL is the theme's own snake. */
typedef enum {
    LOOK_ORIGINAL,
    LOOK_CLOVER,
    LOOK_CHERRY,
    LOOK_PLUM,
    LOOK_BLOSSOM,
    LOOK_PARTY,
    LOOK_GARDENER,
    LOOK_WIZARD,
    LOOK_SAILOR,
    LOOK_GOLDEN,
    LOOK_SPORTY,
    LOOK_DAPPER,
    LOOK_PIRATE,
    LOOK_ROYAL,
    LOOK_COUNT
} Look;

typedef enum {
    PRICE_FREE,
    PRICE_STARS,
    PRICE_MEDALS, /* the number of days with a medal of any colour */
    PRICE_GOLD_MEDALS,
    PRICE_RIVAL, /* a match won against the Opponent that `amount` names */
    PRICE_JOURNEY
} PriceKind;

typedef struct {
    const char *name; /* the progress file stores this name, so it must not change */
    PriceKind price;
    int32_t amount;
} LookSpec;

/* A look's name and price. */
const LookSpec *look_get(Look look);

/* Finds the look with this name, in any letter case. */
bool look_parse(Span name, Look *look);

#endif
