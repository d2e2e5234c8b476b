/* The computer as player two of a round, at the level that the rules name. It sees what a
 * player sees, and not the other's queued turns. Each move follows from the seed and the board
 * alone, so it takes over a resumed round just as if it had never left. */
#ifndef SNAKE_AUTOPILOT_RIVAL_H
#define SNAKE_AUTOPILOT_RIVAL_H

#include "autopilot/navigator.h"

/* Starts as all zeroes. It is too large for the stack. */
typedef struct {
    Pilot first; /* player one's pilot, if there is one */
    Navigator navigator;
} Rival;

/* Steers player two in a round that has a rival. A pilot that the model has already goes on
 * steering the first snake; one that is set later takes the rival's place. */
void rival_join(Rival *rival, SnakeModel *model);

#endif
