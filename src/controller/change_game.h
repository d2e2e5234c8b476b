/* Replaces the current game with a new one, a saved one or a replay. Each function also closes the
 * old game's screens. If it cannot change the game, it tells the player why. */
#ifndef SNAKE_CONTROLLER_CHANGE_GAME_H
#define SNAKE_CONTROLLER_CHANGE_GAME_H

#include "controller/games/next_game.h"
#include "controller/snake.h"
#include "formats/challenge_code.h"

/* ---- New games ---- */

/* Shows the first game after the program starts. That is a saved game if one matches the launch,
 * and otherwise a new one. */
void change_game_to_first(Snake *snake, const Challenge *challenge);

/* Starts the game that the player has chosen. The seed is random unless that kind of game fixes
 * it. */
void change_game_to_new(Snake *snake, GameRequest request);

/* Play again: starts another game like the last, starts the next round, or rewinds a replay. */
void change_game_to_same(Snake *snake);

/* Starts a race against the current game's ghost. */
void change_game_to_race(Snake *snake);

/* Starts a race against the game whose challenge code is in the text. */
void change_game_to_challenge(Snake *snake, Span text);

/* Starts a trial of the editor's maze over the open screens. The player's game stays untouched. */
void change_game_to_trial(Snake *snake, const Maze *maze);

/* Whether the next game's rules would differ from those of the player's game. */
bool change_game_has_new_rules(const Snake *snake);

/* Applies changed options to the player's game, if it has not started yet. Menus stay open. */
void change_game_follow_options(Snake *snake);

/* Keeps a dated game up to date after midnight, if it has not started yet. Returns whether the
 * game's date changed. */
bool change_game_follow_date(Snake *snake);

/* ---- Recorded games, which are played through first ---- */

/* Resumes a saved game. */
void change_game_to_saved(Snake *snake, const UnfinishedEntry *entry);

/* Replaces the player's paused game if another window or tab has played it further or finished it.
 * Returns whether it did. */
bool change_game_catch_up(Snake *snake);

/* Reloads the best scores and catches up, in case another window or an import changed the files. */
void change_game_refresh(Snake *snake);

/* Shows a replay of a game with this setup, from that frame. */
void change_game_to_replay(Snake *snake, const Replay *replay, GameSetup setup, int32_t frame);

/* Shows a replay file. */
void change_game_to_replay_file(Snake *snake, const char *name, Span contents);

/* Watches or races the game of a best score. */
void change_game_to_score(Snake *snake, const Score *score, LoadPurpose purpose);

/* Goes back from a replay or a trial to the player's game. */
void change_game_close_overlay(Snake *snake);

/* Opens the editor or a maze's preview. An earlier copy of that screen is closed first, so that
 * links cannot pile up screens. So is any replay, because trying a maze needs the overlay. */
void change_game_open_once(Snake *snake, const ScreenType *screen);

/* Loads the next slice of a long game, and shows the game once it is ready. */
void change_game_load_on(Snake *snake, int64_t elapsed);

/* Cancels loading. A saved game stays saved. */
void change_game_stop_loading(Snake *snake);

#endif
