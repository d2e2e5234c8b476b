/* What screens say of a match between two snakes. */
#ifndef SNAKE_CONTROLLER_SCREENS_MATCHES_H
#define SNAKE_CONTROLLER_SCREENS_MATCHES_H

#include "controller/screens/screen.h"

/* Appends who steers which snake and how a match is won, for players who have yet to start. */
void matches_introduce(const Situation *situation, Panel *panel);

/* Appends who won a round that has ended, the standing, and the cause. */
void matches_report(const Game *game, Panel *panel);

#endif
