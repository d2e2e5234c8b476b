/* Decides what is kept of the player's games: the saved game, replays and best scores. loading.h
 * and saving.h do the reading and writing. */
#ifndef SNAKE_CONTROLLER_KEEPER_H
#define SNAKE_CONTROLLER_KEEPER_H

#include "controller/state.h"

/* Reads the best scores, to which another running game may have added. */
void keeper_load_scores(Snake *snake);

/* Plays the saved game into the player's model. Returns whether there is one to go on with. */
bool keeper_load_game(Snake *snake);

/* Saves the game, if it is in progress. */
void keeper_save_game(Snake *snake);

/* Saves the game and its recording, before the program ends. */
void keeper_leave(Snake *snake);

/* Keeps the replay of a game that has ended or been given up, and stops offering it. */
void keeper_put_game_away(Snake *snake);

/* Ranks and saves the score of a game that has ended. */
void keeper_enter_score(Snake *snake);

#endif
