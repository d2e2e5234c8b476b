/* What screens say of a garden of the journey, and of a day's garden. */
#ifndef SNAKE_CONTROLLER_SCREENS_OCCASIONS_H
#define SNAKE_CONTROLLER_SCREENS_OCCASIONS_H

#include "controller/screens/screen.h"

typedef struct {
    char text[80];
} Tally;

/* A day's tries and the streak, with `between` between them. */
Tally occasions_tally(const Situation *situation, int32_t date, const char *between);

/* Appends what the game on show is about, if it is a garden, for a player who has yet to start. */
void occasions_introduce(const Situation *situation, Panel *panel);

/* Appends how such a game went: its stars, or the day's tally. */
void occasions_report(const Situation *situation, Panel *panel);

#endif
