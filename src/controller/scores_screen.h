/* The Best scores screen: one table at a time, each score a button that shows its replay. */
#ifndef SNAKE_CONTROLLER_SCORES_SCREEN_H
#define SNAKE_CONTROLLER_SCORES_SCREEN_H

#include "controller/state.h"

/* Opens it at the current game's rules, if they have any scores. */
void scores_screen_open(Snake *snake);

/* Fills in the current table. */
void scores_screen_fill(Snake *snake, Panel *panel);

/* Turns to the next (+1) or previous (-1) set of rules. */
void scores_screen_turn(Snake *snake, int32_t step);

#endif
