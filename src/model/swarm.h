/* The flies: when they come, where they land and how long they stay.
 * Replays depend on this timing, so it may never change for an existing format version. */
#ifndef SNAKE_MODEL_SWARM_H
#define SNAKE_MODEL_SWARM_H

#include "model/board.h"
#include "model/cell.h"
#include "model/random.h"

enum { NO_MARK = 0 };

/* A fly is LANDING for the one move after its hop. */
typedef enum { HOP_RESTING, HOP_AIMING, HOP_LANDING } HopStage;

typedef struct {
    HopStage stage;
    Direction way;      /* the direction of the next hop while aiming, and otherwise of the last */
    int32_t moves_left; /* until it takes aim or hops */
} Hop;

/* A fly. In Portals, one Fly stands for a pair. */
typedef struct {
    Cell cell;
    int32_t frames_left;
    int32_t lifetime; /* in frames */

    /* For the modes. */
    Random luck; /* its own stream of random numbers */
    bool is_golden;
    int32_t mark; /* identifies a pair, from 1 to MAX_FLIES; NO_MARK for a single fly */
    Cell twin;    /* a pair's second cell */
    Hop hop;
} Fly;

/* Given one cell of a pair, the other. For a single fly it is the same cell. */
static inline Cell fly_other_end(const Fly *fly, Cell cell) {
    return fly->mark != NO_MARK && cell_equals(cell, fly->cell) ? fly->twin : fly->cell;
}

typedef struct {
    Fly flies[MAX_FLIES]; /* oldest first */
    int32_t count;
    uint32_t arrivals; /* how many flies the game has had */
    uint32_t hops;     /* how many hops its flies have made */
    uint32_t seed;
    Random timing;
    int32_t mean_gap; /* the mean number of frames between arrivals in this calm or busy spell */
    int32_t spell_frames_left;
} Swarm;

/* Starts with no flies. */
void swarm_reset(Swarm *swarm, uint32_t seed);

/* The fly on a cell that holds one. */
const Fly *swarm_fly_at(const Swarm *swarm, Cell cell);

/* Puts a fly on its free cell, or a pair on its two. */
void swarm_add(Swarm *swarm, Board *board, const Fly *fly);

/* Takes away the fly on that cell, with any twin, and returns it. */
Fly swarm_remove(Swarm *swarm, Board *board, Cell cell);

/* Moves a fly that is not a pair to a free cell. */
void swarm_move(Swarm *swarm, Board *board, Fly *fly, Cell cell);

/* Ages the flies by one frame, and removes those whose time is up. It copies them to `left`, and
 * returns how many there are. */
int32_t swarm_age(Swarm *swarm, Board *board, Fly left[MAX_FLIES]);

/* Decides whether a new fly comes in this frame, and returns it or NULL. One always comes if the
 * board has none and there is room. How long it stays depends on the snake's speed. */
Fly *swarm_attract(Swarm *swarm, Board *board, const Rules *rules, int32_t speed);

#endif
