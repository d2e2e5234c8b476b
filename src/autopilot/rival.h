/* The computer as player two of a round, at the level that the rules name. It sees what a person
 * would see, so it does not know player one's queued turns. Each move depends only on the seed and
 * the board, so the rival plays a resumed round exactly as it would have without the break. */
#ifndef SNAKE_AUTOPILOT_RIVAL_H
#define SNAKE_AUTOPILOT_RIVAL_H

#include "autopilot/navigator.h"

/* Starts as all zeroes. It is too large for the stack. */
typedef struct {
    Pilot first; /* player one's pilot, if there is one */
    Navigator navigator;
} Rival;

/* Makes the rival steer player two. If the model already has a pilot, that pilot goes on steering
 * player one. Setting another pilot afterwards removes the rival. */
void rival_join(Rival *rival, SnakeModel *model);

#endif
