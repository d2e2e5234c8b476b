/* What a SnakeModel tells its observers. */
#ifndef SNAKE_MODEL_EVENT_H
#define SNAKE_MODEL_EVENT_H

#include "model/swarm.h"

typedef enum {
    EVENT_STARTED,    /* a game stands at its starting state */
    EVENT_STEERED,    /* `key` queued a turn */
    EVENT_CANCELLING, /* the turns that wait are about to be forgotten */
    EVENT_MOVED,      /* the head entered `cell` */
    EVENT_ATE,        /* `fly`, on `cell` */
    EVENT_FLY_LEFT,   /* `fly`, from `cell` */
    EVENT_ENDED,      /* at `cell`, which may lie off the board */
    EVENT_FRAME_DONE, /* always a frame's last event */

    /* Classic has none of these. */
    EVENT_GOLDEN_CAME,   /* a golden fly landed on `cell` */
    EVENT_GOLDEN_EATEN,  /* on `cell`; it follows EVENT_ATE */
    EVENT_COUNTDOWN,     /* one of the last ten seconds began */
    EVENT_SPEED_ROSE,    /* with the head on `cell` */
    EVENT_STONE_DROPPED, /* on `cell` */
    EVENT_PORTAL_PASSED, /* the head came out on `cell`; it follows EVENT_ATE */
    EVENT_FLY_HOPPED,    /* to `cell` */
    EVENT_BLOCKED,       /* the snake began to wait, in front of `cell` */
    EVENT_SHED,          /* the tail's segment on `cell` */
    EVENT_KIND_COUNT
} EventKind;

typedef struct {
    EventKind kind;
    Cell cell;
    Direction key;
    const Fly *fly; /* valid only while the observer is being told */
    int player;     /* whose snake it happened to */
} ModelEvent;

#endif
