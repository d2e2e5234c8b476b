/* The buttons and input handling that the replay screens share. */
#ifndef SNAKE_CONTROLLER_SCREENS_REPLAY_CONTROLS_H
#define SNAKE_CONTROLLER_SCREENS_REPLAY_CONTROLS_H

#include "controller/screens/screen.h"

/* Appends the buttons that save and leave the replay to the last row. */
void replay_controls_add(const Situation *situation, Form *form);

/* Returns the command for an input that seeks, steps, changes the speed or leaves the replay.
 * Returns COMMAND_NONE for any other input. */
Command replay_controls_command(const Situation *situation, Input input);

#endif
