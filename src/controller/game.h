/* The life of the player's game: resuming or starting it, running it, saving it and scoring it. */
#ifndef SNAKE_CONTROLLER_GAME_H
#define SNAKE_CONTROLLER_GAME_H

#include "controller/state.h"

/* Shows the first game: the saved one, unless the launch asks for another. */
void game_begin(Snake *snake, Observer tracer);

/* Gives up any game in progress and shows a new one. */
void game_start_new(Snake *snake);

/* Restarts a game that has not begun, under today's options, and leaves the screens as they are. */
void game_follow_options(Snake *snake);

/* The rules that a new game would have. */
Rules game_next_rules(const Snake *snake);

/* Whether the player has begun a game and not finished it. */
bool game_is_in_progress(const Snake *snake);

/* Sets the game or replay on show running. */
void game_resume(Snake *snake);

/* Pauses the game or replay on show, if it is running. */
void game_pause(Snake *snake);

/* Presses a steering key, which also starts the game. */
void game_steer(Snake *snake, Direction key);

/* Lets time pass in the running game. */
void game_advance(Snake *snake, int64_t elapsed);

/* Saves the game, if it is in progress. */
void game_save(Snake *snake);

/* Saves the game and its recording, before the program ends. */
void game_leave(Snake *snake);

/* Reads the best scores, to which another running game may have added. */
void game_load_scores(Snake *snake);

/* Has the view draw `model`, and finds the best score under its rules. */
void game_show(Snake *snake, SnakeModel *model);

#endif
