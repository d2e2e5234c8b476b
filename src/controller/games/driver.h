/* A Driver is something outside the game that steers one snake or both, and that the game may have
 * to wait for. The desktop's bots are one. A host supplies it in its HostTraits. */
#ifndef SNAKE_CONTROLLER_GAMES_DRIVER_H
#define SNAKE_CONTROLLER_GAMES_DRIVER_H

#include "model/snake_model.h"

#include <stddef.h>

typedef struct {
    /* Which snakes it steers. It replaces the autopilot for the first snake, and a second person
     * for the second. */
    bool steers[MAX_PLAYERS];
    /* Called when a new game starts. */
    void (*begin)(void *context);
    /* Steers, and advances the model by as much of `elapsed` as it has moves for. It never blocks.
     * Its result is that of snake_model_advance. */
    bool (*advance)(void *context, SnakeModel *model, int64_t elapsed, int32_t last_frame);
    void *context;
} Driver;

/* Whether it steers that player under these rules. The driver may be NULL. */
static inline bool driver_steers(const Driver *driver, const Rules *rules, int player) {
    return driver != NULL && driver->steers[player] &&
           (player == PLAYER_ONE || rules->opponent == OPPONENT_PERSON);
}

#endif
