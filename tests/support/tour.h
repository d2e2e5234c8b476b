/* A walk through every screen, with the texts that are hardest to fit. */
#ifndef SNAKE_TESTS_TOUR_H
#define SNAKE_TESTS_TOUR_H

#include "support/player.h"

#define MADE_UP_LANGUAGE "made-up"

typedef struct {
    Viewport viewport;
    const char *language; /* a code such as "en", or MADE_UP_LANGUAGE */
    void (*visit)(Player *player, void *context);
    void *context;
    Player *player; /* which tour_screens fills in */
} Tour;

/* Calls `visit` on each screen once it is painted, and again with the focus on each of
 * its items. */
void tour_screens(Player *player, Tour tour);

#endif
