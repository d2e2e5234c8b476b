/* What buttons do, and the commands that the keyboard and gamepads have in common. */
#ifndef SNAKE_CONTROLLER_ACTIONS_H
#define SNAKE_CONTROLLER_ACTIONS_H

#include "controller/state.h"

typedef enum {
    ACTION_BACK, /* from the game, that is to the menu */
    ACTION_RESUME,
    ACTION_PLAY_AGAIN,
    ACTION_NEW_GAME,
    ACTION_DAILY_GAME,
    ACTION_OPTIONS,
    ACTION_SCORES,
    ACTION_QUIT,
    ACTION_COPY,
    ACTION_WATCH_GAME,
    ACTION_WATCH_SCORE, /* argument: its place in the list */
    ACTION_WATCH_AGAIN,
    ACTION_SAVE_REPLAY,
    ACTION_OPEN_REPLAY,
    ACTION_OPEN_PAGE,     /* argument: the page */
    ACTION_CHANGE_OPTION, /* argument: the OptionId */
    ACTION_REBIND,        /* argument: direction * KEYS_PER_DIRECTION + slot */
    ACTION_RESET_KEYS,
    ACTION_TURN_SCORES
} Action;

/* Appends a button for an action to a panel. */
PanelItem *action_add_button(Panel *panel, Action action, const char *text);

/* Presses the focused item, or moves a focused chooser by `step`. */
void action_press_focus(Snake *snake, int32_t step);

/* Steers, or moves about the panel. */
void action_direction(Snake *snake, Direction direction);

/* Starts, pauses or resumes. */
void action_toggle_pause(Snake *snake);

/* Opens the menu, or leaves a screen that is over the game. */
void action_back(Snake *snake);

#endif
