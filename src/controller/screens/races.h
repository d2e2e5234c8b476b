/* What screens say of a race against a ghost. */
#ifndef SNAKE_CONTROLLER_SCREENS_RACES_H
#define SNAKE_CONTROLLER_SCREENS_RACES_H

#include "controller/screens/screen.h"

/* Appends whose game the ghost is, and what there is to beat. */
void races_introduce(const Situation *situation, Panel *panel);

/* Appends the verdict on a race that has ended. */
void races_report(const Game *game, Panel *panel);

#endif
