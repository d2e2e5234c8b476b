/* What screens say of a race against a ghost. */
#ifndef SNAKE_CONTROLLER_SCREENS_RACES_H
#define SNAKE_CONTROLLER_SCREENS_RACES_H

#include "controller/screens/screen.h"

/* Appends whose game the ghost is, and what there is to beat. */
void races_introduce(const Situation *situation, Panel *panel);

/* Appends the verdict on a race that has ended, and which button answers a challenge. */
void races_report(const Game *game, const char *copy_label, Panel *panel);

#endif
