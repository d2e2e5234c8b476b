/* Joins the maze editor to the rest of the controller. */
#ifndef SNAKE_CONTROLLER_EDITOR_COMMANDS_H
#define SNAKE_CONTROLLER_EDITOR_COMMANDS_H

#include "controller/snake.h"

/* Carries out COMMAND_EDIT and COMMAND_EDIT_MAZE, and ignores any other command. */
void editor_commands_carry_out(Snake *snake, Command command);

#endif
