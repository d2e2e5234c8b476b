/* The dialog after a game or a round. The dialog after a replay shares these parts of it. */
#ifndef SNAKE_CONTROLLER_SCREENS_RESULT_SCREEN_H
#define SNAKE_CONTROLLER_SCREENS_RESULT_SCREEN_H

#include "controller/screens/screen.h"

/* Keys that were meant for the game must not press the dialog's buttons. */
enum { DIALOG_SETTLING_TIME = MICROSECONDS / 2 };

/* Appends the share of flies caught and the time played, if the game has a score. */
void result_add_statistics(const Game *game, Panel *panel);

/* As form_command, but a player who is still steering does not wander off the first button, and
 * Space presses that unless they have tabbed to another. */
Command result_command(Screen *screen, const Form *form, Input input);

#endif
