/* Runs the game on show: starting, pausing, steering and ending it. */
#ifndef SNAKE_CONTROLLER_GAME_H
#define SNAKE_CONTROLLER_GAME_H

#include "controller/state.h"

/* Has the view draw `model`, and finds the best score under its rules. */
void game_show(Snake *snake, SnakeModel *model);

/* Sets the game or replay on show running. */
void game_resume(Snake *snake);

/* Pauses the game or replay on show, if it is running. */
void game_pause(Snake *snake);

/* Presses a steering key, which also starts the game. */
void game_steer(Snake *snake, Direction key);

/* Lets time pass in the player's running game. */
void game_advance(Snake *snake, int64_t elapsed);

#endif
