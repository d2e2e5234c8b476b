/* Something outside the game that steers one snake or both, and may have to be waited for:
 * on the desktop, bots. A host names one in its HostTraits. */
#ifndef SNAKE_CONTROLLER_GAMES_DRIVER_H
#define SNAKE_CONTROLLER_GAMES_DRIVER_H

#include "model/snake_model.h"

#include <stddef.h>

typedef struct {
    /* It takes the first snake from the autopilot, and the second from a second person. */
    bool steers[MAX_PLAYERS];
    /* Is told that a new game has started. */
    void (*begin)(void *context);
    /* Steers, and lets as much of the time pass as it is ready for. It never waits, and returns as
     * snake_model_advance does. */
    bool (*advance)(void *context, SnakeModel *model, int64_t elapsed, int32_t last_frame);
    void *context;
} Driver;

/* Whether it steers that player under these rules. The driver may be NULL. */
static inline bool driver_steers(const Driver *driver, const Rules *rules, int player) {
    return driver != NULL && driver->steers[player] &&
           (player == PLAYER_ONE || rules->opponent == OPPONENT_PERSON);
}

#endif
