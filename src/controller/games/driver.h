/* Something outside the game that steers in the autopilot's place, and may have to be waited for:
 * on the desktop, a bot. A host names one in its HostTraits. */
#ifndef SNAKE_CONTROLLER_GAMES_DRIVER_H
#define SNAKE_CONTROLLER_GAMES_DRIVER_H

#include "model/snake_model.h"

typedef struct {
    const char *label; /* for the score bar */
    /* Is told that a new game has started. */
    void (*begin)(void *context);
    /* Steers, and lets as much of the time pass as it is ready for. It never waits, and returns as
     * snake_model_advance does. */
    bool (*advance)(void *context, SnakeModel *model, int64_t elapsed);
    void *context;
} Driver;

#endif
