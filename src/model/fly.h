/* A fly, or a pair that counts as one. */
#ifndef SNAKE_MODEL_FLY_H
#define SNAKE_MODEL_FLY_H

#include "model/cell.h"
#include "model/random.h"

enum { NO_MARK = 0 };

/* A fly is LANDING for the one move after its hop. */
typedef enum { HOP_RESTING, HOP_AIMING, HOP_LANDING } HopStage;

typedef struct {
    HopStage stage;
    Direction way;      /* of the hop that it aims at, or made last */
    int32_t moves_left; /* until it takes aim or hops */
} Hop;

typedef struct {
    Cell cell;
    int32_t frames_left;
    int32_t lifetime; /* in frames */

    /* For the modes. */
    Random luck; /* its own stream of chances */
    bool is_golden;
    int32_t mark; /* of a pair, from 1 to MAX_FLIES; NO_MARK for a single fly */
    Cell twin;    /* a pair's second cell */
    Hop hop;
} Fly;

/* Given one cell of a pair, the other. For a single fly it is the same cell. */
static inline Cell fly_other_end(const Fly *fly, Cell cell) {
    return fly->mark != NO_MARK && cell_equals(cell, fly->cell) ? fly->twin : fly->cell;
}

#endif
