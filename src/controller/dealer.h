/* Decides which game the player gets: the saved one, today's, or a new one under the options. */
#ifndef SNAKE_CONTROLLER_DEALER_H
#define SNAKE_CONTROLLER_DEALER_H

#include "controller/state.h"

/* Shows the first game: the saved one, unless the launch asks for another. */
void dealer_begin(Snake *snake, Observer tracer);

/* Gives up any game in progress and shows a new one. */
void dealer_start_new(Snake *snake);

/* Replaces a game that has not begun if the rules have changed, leaving the screens as they are. */
void dealer_follow_options(Snake *snake);

/* The rules that a new game would have. */
Rules dealer_next_rules(const Snake *snake);

#endif
