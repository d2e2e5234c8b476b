/* Carries out the commands that the screens return. */
#ifndef SNAKE_CONTROLLER_COMMANDS_H
#define SNAKE_CONTROLLER_COMMANDS_H

#include "controller/snake.h"

/* Carries out one command. */
void command_carry_out(Snake *snake, Command command);

#endif
