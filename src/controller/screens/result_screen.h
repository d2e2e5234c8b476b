/* The dialog after a game or a round. The dialog after a replay also uses these functions. */
#ifndef SNAKE_CONTROLLER_SCREENS_RESULT_SCREEN_H
#define SNAKE_CONTROLLER_SCREENS_RESULT_SCREEN_H

#include "controller/screens/screen.h"

/* The dialog ignores input for this long, so that keys meant for the game do not press its
 * buttons. */
enum { DIALOG_SETTLING_TIME = MICROSECONDS / 2 };

/* Appends the share of flies caught and the time played, if the game has a score. */
void result_add_statistics(const Game *game, Panel *panel);

/* Like form_command, but allows for a player who is still pressing the steering keys. Those do not
 * move the focus, and Space presses the first button unless the player has tabbed to another. */
Command result_command(Screen *screen, const Form *form, Input input);

#endif
