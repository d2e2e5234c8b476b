/* What the score dialogs of a game, a round and a replay share. */
#ifndef SNAKE_CONTROLLER_SCREENS_OUTCOME_H
#define SNAKE_CONTROLLER_SCREENS_OUTCOME_H

#include "controller/screens/screen.h"

/* Keys that were meant for the game must not press the dialog's buttons. */
enum { DIALOG_SETTLING_TIME = MICROSECONDS / 2 };

/* Appends the animation, how the game ended and its score. */
void outcome_add_score(const Game *game, Panel *panel);

/* Appends the share of flies caught and the time played. */
void outcome_add_statistics(const SnakeModel *model, Panel *panel);

/* Appends a row of buttons that show the game again, and that race it unless it is a round. */
void outcome_add_replays(const Game *game, Form *form);

/* Appends Options, a button that copies a challenge unless its label is NULL, and Save or Quit. */
void outcome_add_last_row(const Situation *situation, const char *copy_label, Form *form);

/* As form_command, but a player who is still steering does not wander off the first button, and
 * Space presses that unless they have tabbed to another. */
Command outcome_command(Screen *screen, const Form *form, Input input);

/* The same, and Back opens the menu. */
Command outcome_command_of_own_game(Screen *screen, const Situation *situation, const Form *form,
                                    Input input);

#endif
