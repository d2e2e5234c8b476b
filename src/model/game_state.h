/* Whether a snake's game goes on, or how it ended. */
#ifndef SNAKE_MODEL_GAME_STATE_H
#define SNAKE_MODEL_GAME_STATE_H

#include <stdbool.h>

typedef enum {
    STATE_PLAYING,
    STATE_HIT_WALL,
    STATE_HIT_SELF,
    STATE_FILLED,
    STATE_TIME_UP,
    STATE_GOAL_REACHED,
    STATE_RETIRED,

    /* Only a round of two snakes has these. */
    STATE_HIT_OTHER,
    STATE_SURVIVED
} GameState;
enum { STATE_COUNT = STATE_SURVIVED + 1 };

/* Whether the snake ran into something. */
static inline bool state_is_crash(GameState state) {
    return state == STATE_HIT_WALL || state == STATE_HIT_SELF || state == STATE_HIT_OTHER;
}

/* Whether a snake that ended so has beaten one that ended as `other`. */
static inline bool state_beats(GameState state, GameState other) {
    return (state == STATE_GOAL_REACHED) - state_is_crash(state) >
           (other == STATE_GOAL_REACHED) - state_is_crash(other);
}

#endif
