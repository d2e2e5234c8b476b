/* What the screens of a replay share. */
#ifndef SNAKE_CONTROLLER_SCREENS_REPLAY_CONTROLS_H
#define SNAKE_CONTROLLER_SCREENS_REPLAY_CONTROLS_H

#include "controller/screens/screen.h"

/* Appends the buttons that save and leave the replay to the last row. */
void replay_controls_add(const Situation *situation, Form *form);

/* The command of an input that seeks, changes the speed or leaves; otherwise COMMAND_NONE. */
Command replay_controls_command(const Situation *situation, Input input);

#endif
