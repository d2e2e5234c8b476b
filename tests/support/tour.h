/* A walk through every screen, with the texts that are hardest to fit. */
#ifndef SNAKE_TESTS_TOUR_H
#define SNAKE_TESTS_TOUR_H

#include "support/player.h"

typedef struct {
    Viewport viewport;
    const char *language; /* a code, such as "en" */
    void (*visit)(Player *player, void *context);
    void *context;
    const char *catalogue; /* a catalogue to use instead of the language's own, or NULL */
    Player *player;        /* which tour_screens fills in */
} Tour;

/* Calls `visit` on each screen once it is painted, and again with the focus on each of
 * its items. */
void tour_screens(Player *player, Tour tour);

#endif
