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

/* The rules and date that the game would have. The plan has no identity yet, and may lack a seed.
 */
GamePlan next_game_preview(GameRequest request, const Planning *planning);

/* The whole plan for a new game. */
GamePlan next_game_plan(GameRequest request, const Planning *planning, Host *host);

/* Finds the game for a run to resume, for the caller to free. After a reload it is the tab's own.
 * Otherwise it is the latest paused game that is what the run asked for. If there is none, `saved`
 * may still hold the tab's finished game, and then `request` becomes one for another like it. */
bool next_game_find_saved(GameRequest *request, const Planning *planning, Store *store,
                          SavedGame *saved);

/* What a player would call a game. */
GameName game_name_of(const Store *store, GameSetup setup, const Rules *rules);

/* Gives a game that has been started its names. */
void game_find_names(Game *game, const Store *store);

#endif
