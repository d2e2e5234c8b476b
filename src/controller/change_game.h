/* Changes which game is shown: to a new one, a saved one or a replay. Each function also closes the
 * screens that belonged to the game before, or says why it cannot change. */
#ifndef SNAKE_CONTROLLER_CHANGE_GAME_H
#define SNAKE_CONTROLLER_CHANGE_GAME_H

#include "controller/games/next_game.h"
#include "controller/snake.h"
#include "formats/challenge_code.h"

/* ---- New games ---- */

/* Shows a run's first game: a saved one that is what it asks for, or else a new one. */
void change_game_to_first(Snake *snake, const Challenge *challenge);

/* Starts the game that the player has chosen, with fresh flies unless its kind has its own. */
void change_game_to_new(Snake *snake, GameRequest request);

/* Starts another game like the last, the next round, or a replay over again. */
void change_game_to_same(Snake *snake);

/* Races the game that is shown. */
void change_game_to_race(Snake *snake);

/* Races the game whose code is in a text. */
void change_game_to_challenge(Snake *snake, Span text);

/* Plays a maze over the screens that are open. The player's game waits, as it does for a replay. */
void change_game_to_trial(Snake *snake, const Maze *maze);

/* Whether the next game would have other rules than the player's game has. */
bool change_game_has_new_rules(const Snake *snake);

/* Gives a game that has not begun the rules that a new one would have. Menus stay open. */
void change_game_follow_options(Snake *snake);

/* Lets a game that has not begun follow the date. Returns whether today's game was replaced. */
bool change_game_follow_date(Snake *snake);

/* ---- Recorded games, which are played through first ---- */

/* Resumes a saved game. */
void change_game_to_saved(Snake *snake, const UnfinishedEntry *entry);

/* Replaces the player's game, if it is waiting and has gone further or ended somewhere else.
 * Returns whether it did. */
bool change_game_catch_up(Snake *snake);

/* Brings a game that waits, and its best score, up to date with what is stored now. */
void change_game_refresh(Snake *snake);

/* Shows a replay of a game with this setup, from that frame. */
void change_game_to_replay(Snake *snake, const Replay *replay, GameSetup setup, int32_t frame);

/* Shows a replay file. */
void change_game_to_replay_file(Snake *snake, const char *name, Span contents);

/* Watches or races the game of a best score. */
void change_game_to_score(Snake *snake, const Score *score, LoadPurpose purpose);

/* Goes back from a replay or a trial to the player's game. */
void change_game_close_replay(Snake *snake);

/* Closes the screens above that depth, with any replay, trial or loading that they show. */
void change_game_close_above(Snake *snake, int32_t depth);

/* Goes on loading a long game, and shows it once it is ready. */
void change_game_load_on(Snake *snake, int64_t elapsed);

/* Gives up loading. A saved game stays saved. */
void change_game_stop_loading(Snake *snake);

#endif
