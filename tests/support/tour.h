/* A walk through every screen, with the texts that are hardest to fit. */
#ifndef SNAKE_TESTS_TOUR_H
#define SNAKE_TESTS_TOUR_H

#include "support/player.h"

/* Calls `visit` on each screen once it is painted, and again with the focus on each of
 * its items. */
void tour_screens(Player *player, Viewport viewport, void (*visit)(Player *player));

#endif
