/* A button's icon follows from its command, so it is the same on every screen. */
#ifndef SNAKE_CONTROLLER_SCREENS_COMMAND_ICONS_H
#define SNAKE_CONTROLLER_SCREENS_COMMAND_ICONS_H

#include "controller/screens/screen.h"

/* Gives an icon to each of the form's buttons that does not have one yet. */
void command_icons_add(Form *form);

#endif
