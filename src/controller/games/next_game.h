/* Decides which game the player gets next: a new one of some kind, or the saved one that a run
 * resumes. It starts nothing itself. */
#ifndef SNAKE_CONTROLLER_GAMES_NEXT_GAME_H
#define SNAKE_CONTROLLER_GAMES_NEXT_GAME_H

#include "controller/games/game_type.h"
#include "controller/host.h"

/* What the player has asked for. */
typedef struct {
    GameSetup setup;
    const Replay *ghost; /* for a race */
} GameRequest;

/* The request for another game like this one. */
GameRequest next_game_like(const Game *game);
GameRequest next_game_like_saved(const SavedGame *game);

/* The request for a race against a friend's game. */
GameRequest next_game_challenge(const Replay *challenge);

/* Plans a game far enough to know its rules and date. The plan has no id, and may have no seed. */
GamePlan next_game_preview(GameRequest request, const Planning *planning);

/* The whole plan for a new game. */
GamePlan next_game_plan(GameRequest request, const Planning *planning, Host *host);

/* Finds the saved game to resume at startup. After a reload it is the tab's own game. Otherwise it
 * is the latest paused game that matches the launch. If the tab's game has finished, this returns
 * false and changes `request` to ask for another like it. The caller always frees `saved`. */
bool next_game_find_saved(GameRequest *request, const Planning *planning, Store *store,
                          SavedGame *saved);

/* A game's name as the player sees it. */
GameName game_name_of(const Store *store, GameSetup setup, const Rules *rules);

/* Sets the `name` and `course_name` of a game whose model has been started. */
void game_find_names(Game *game, const Store *store);

#endif
