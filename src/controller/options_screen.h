/* The Options screen: four pages of rows from the option table, and the steering keys.
 * Each change is valid, applies as soon as it can, and is saved at once. */
#ifndef SNAKE_CONTROLLER_OPTIONS_SCREEN_H
#define SNAKE_CONTROLLER_OPTIONS_SCREEN_H

#include "controller/state.h"

/* Fills in the open page. */
void options_screen_fill(Snake *snake, Panel *panel);

/* Turns to a page. */
void options_screen_open_page(Snake *snake, int32_t page);

/* Moves an option to its next (+1) or previous (-1) value. */
void options_screen_change(Snake *snake, OptionId option, int32_t step);

/* Has the next key go to options_screen_take_key. */
void options_screen_wait_for_key(Snake *snake);

/* Binds a key to the focused slot, or explains why not. Delete and Backspace clear the slot. */
void options_screen_take_key(Snake *snake, Key key);

/* Stops waiting for a key, without refreshing the panel. */
void options_screen_stop_waiting(Snake *snake);

/* Restores the usual steering keys. */
void options_screen_reset_keys(Snake *snake);

#endif
