/* What the hint, the menu and the score dialog say. */
#ifndef SNAKE_CONTROLLER_PANELS_H
#define SNAKE_CONTROLLER_PANELS_H

#include "controller/state.h"

/* Ready and Paused. */
void panels_fill_hint(Snake *snake, Panel *panel);

/* The menu. */
void panels_fill_menu(Snake *snake, Panel *panel);

/* The score dialog, of a game or a replay. */
void panels_fill_result(Snake *snake, Panel *panel);

/* A key, labelled as the player's keyboard has it. */
KeyCap panels_key_cap(const Snake *snake, Key key);

#endif
