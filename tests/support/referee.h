/* Compares what a window's screen claims with the monkey's own history. */
#ifndef SNAKE_TESTS_REFEREE_H
#define SNAKE_TESTS_REFEREE_H

#include "support/history.h"

/* A window's last finished game, as it stood when its dialog opened. Starts as all zeroes. */
typedef struct {
    GameId id;
    Placing placing;
    Result best; /* this game's best result; another window may have played it further */
} Ending;

/* Records the window's game in the history, and fails if the screen states anything false. */
void referee_check(History *history, const Player *window, Ending *ending);

#endif
