/* Puts the screen into words for a screen reader. */
#ifndef SNAKE_CONTROLLER_ANNOUNCER_H
#define SNAKE_CONTROLLER_ANNOUNCER_H

#include "controller/state.h"

/* Announces what is new: the score in play, and otherwise the panel's text and focused item. */
void announcer_update(Snake *snake);

#endif
