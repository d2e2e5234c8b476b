/* A computer player. It heads for the nearest fly that it can safely reach in time, a golden one
 * first, and otherwise keeps out of trouble. It steers through the same call as a person. */
#ifndef SNAKE_AUTOPILOT_AUTOPILOT_H
#define SNAKE_AUTOPILOT_AUTOPILOT_H

#include "autopilot/navigator.h"

/* Starts as all zeroes. It is too large for the stack. */
typedef struct {
    Navigator navigator;
    int32_t moves_made;    /* along the navigator's route */
    Cell expected_head;    /* unless somebody else has steered too */
    uint32_t changes_seen; /* a new fly, hop or stone, or another snake's move: each is a reason to
                              think again */
} Autopilot;

/* Forgets any earlier game and returns the pilot to give to the model. */
Pilot autopilot_begin(Autopilot *autopilot);

#endif
