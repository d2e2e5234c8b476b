/* Puts the screen into words for a screen reader. */
#ifndef SNAKE_CONTROLLER_ANNOUNCER_H
#define SNAKE_CONTROLLER_ANNOUNCER_H

#include "controller/state.h"

/* Announces the score in play, and otherwise the focused item, after the panel's text if new. */
void announcer_update(Snake *snake);

#endif
