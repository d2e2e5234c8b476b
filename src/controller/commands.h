/* Carries out what the screens ask for. */
#ifndef SNAKE_CONTROLLER_COMMANDS_H
#define SNAKE_CONTROLLER_COMMANDS_H

#include "controller/snake.h"

/* Carries out one command. */
void command_carry_out(Snake *snake, Command command);

/* Opens a replay, maze or backup that the player dropped or picked, or says why not. */
void command_open_file(Snake *snake, const char *name, Span contents);

/* Acts on the mazes and backups that have been merged into the player's files since the last call.
 */
void command_finish_imports(Snake *snake);

/* Shows the maze or races the challenge whose code is in a text, or says what is wrong with it. */
void command_open_code(Snake *snake, Span text);

#endif
