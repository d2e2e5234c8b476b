/* The lesson explains how to steer and what a fly's ring means. A new player sees it before their
 * first game, and Help always shows it. */
#ifndef SNAKE_CONTROLLER_SCREENS_LESSON_H
#define SNAKE_CONTROLLER_SCREENS_LESSON_H

#include "controller/screens/screen.h"

/* Appends the lesson, for the player's own keys and steering mode. */
void lesson_add(const Situation *situation, Panel *panel);

/* Appends how each of two players steers. */
void lesson_add_player_keys(const Situation *situation, Panel *panel);

#endif
