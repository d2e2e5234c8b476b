/* A computer player. It heads for the nearest fly that it can safely reach in time, a golden one
 * first, and otherwise keeps out of trouble. It steers through the same call as a person. */
#ifndef SNAKE_AUTOPILOT_AUTOPILOT_H
#define SNAKE_AUTOPILOT_AUTOPILOT_H

#include "autopilot/navigator.h"

/* Starts as all zeroes. It is too large for the stack. */
typedef struct {
    Navigator navigator;
    int32_t moves_made;    /* how many moves of the navigator's route are done */
    Cell expected_head;    /* if the head is elsewhere, somebody else has steered */
    uint32_t changes_seen; /* a count of events, such as new flies, that call for a new route */
} Autopilot;

/* Forgets any earlier game and returns the pilot to give to the model. */
Pilot autopilot_begin(Autopilot *autopilot);

#endif
