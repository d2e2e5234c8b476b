/* The stack of screens, and the panel and score bar that the one on top shows. */
#ifndef SNAKE_CONTROLLER_SCREENS_H
#define SNAKE_CONTROLLER_SCREENS_H

#include "controller/state.h"

/* Opens a screen over the current one. */
void screen_push(Snake *snake, Screen screen);

/* Returns to the screen beneath. */
void screen_pop(Snake *snake);

/* Puts a screen in place of the current one. */
void screen_replace(Snake *snake, Screen screen);

/* Closes every screen and opens this one. */
void screen_reset(Snake *snake, Screen screen);

/* Rebuilds the panel, after something that it shows has changed. */
void screen_refresh(Snake *snake);

/* Moves the focus to an item of the panel. */
void screen_focus(Snake *snake, int32_t item);

/* Whether the current screen has a panel. */
bool screen_has_panel(const Snake *snake);

/* Whether input is ignored, because it was probably meant for the game that just ended. */
bool screen_is_deaf(const Snake *snake);

/* What the score bar shows now. */
ScoreBar screen_score_bar(Snake *snake);

/* Passes the options and the viewport on to the view. */
void screen_apply_style(Snake *snake);

#endif
