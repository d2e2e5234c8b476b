/* Compares what a window's screen claims with the monkey's own history. */
#ifndef SNAKE_TESTS_REFEREE_H
#define SNAKE_TESTS_REFEREE_H

#include "support/history.h"

/* A window's latest ending. Its dialog tells how the game stood then. Starts as all zeroes. */
typedef struct {
    GameId id;
    Placing placing;
    Result best; /* of the game itself, which another window may have played further */
} Ending;

/* Takes note of the window's game, and fails if the screen claims anything that is not so. */
void referee_check(History *history, const Player *window, Ending *ending);

#endif
