/* What a SnakeModel tells its observers. */
#ifndef SNAKE_MODEL_EVENT_H
#define SNAKE_MODEL_EVENT_H

#include "model/swarm.h"

typedef enum {
    EVENT_STARTED,    /* a new game is at frame 0 */
    EVENT_STEERED,    /* `key` queued a turn */
    EVENT_CANCELLING, /* the queued turns are about to be dropped */
    EVENT_MOVED,      /* the head entered `cell` */
    EVENT_ATE,        /* the snake ate `fly` on `cell` */
    EVENT_FLY_LEFT,   /* `fly` left `cell` uneaten */
    EVENT_ENDED,      /* the game ended at `cell`, which may lie off the board */
    EVENT_FRAME_DONE, /* always a frame's last event */

    /* Classic has none of these. */
    EVENT_GOLDEN_CAME,   /* a golden fly landed on `cell` */
    EVENT_GOLDEN_EATEN,  /* a golden fly was eaten on `cell`; it follows EVENT_ATE */
    EVENT_COUNTDOWN,     /* one of the last ten seconds began */
    EVENT_SPEED_ROSE,    /* the speed rose, with the head on `cell` */
    EVENT_STONE_DROPPED, /* a stone dropped on `cell` */
    EVENT_PORTAL_PASSED, /* the head came out on `cell`; it follows EVENT_ATE */
    EVENT_FLY_HOPPED,    /* a fly hopped to `cell` */
    EVENT_BLOCKED,       /* the snake began to wait, in front of `cell` */
    EVENT_SHED,          /* the snake lost its tail segment on `cell` */
    EVENT_KIND_COUNT
} EventKind;

typedef struct {
    EventKind kind;
    Cell cell;
    Direction key;
    const Fly *fly; /* valid only during the call to the observer */
    int player;     /* whose snake it happened to */
} ModelEvent;

#endif
