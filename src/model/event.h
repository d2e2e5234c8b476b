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

/* Which snake. In a round the first starts on the left; any other game has only the first. */
typedef enum { SEAT_FIRST, SEAT_SECOND } Seat;
enum { SEAT_COUNT = 2 };

typedef struct {
    EventKind kind;
    Cell cell;
    Direction key;
    const Fly *fly; /* valid only while the observer is being told */
    Seat seat;      /* of the snake that was steered, moved or ate */
} ModelEvent;

#endif
