/* Carries out the commands that the screens return. */
#ifndef SNAKE_CONTROLLER_COMMANDS_H
#define SNAKE_CONTROLLER_COMMANDS_H

#include "controller/snake.h"

/* Carries out one command. */
void command_carry_out(Snake *snake, Command command);

/* Opens a replay, maze or backup that the player dropped or picked, or says why not. */
void command_open_file(Snake *snake, const char *name, Span contents);

/* Applies the mazes and records files whose import has finished since the last call. */
void command_finish_imports(Snake *snake);

/* Finds a code in the text, and previews its maze or races its challenge. If the code is not valid,
 * it tells the player why. */
void command_open_code(Snake *snake, Span text);

#endif
