/* Decides which game the player gets next: a saved one, today's, or a new one under the options. */
#ifndef SNAKE_CONTROLLER_PLANNER_H
#define SNAKE_CONTROLLER_PLANNER_H

#include "controller/game.h"
#include "controller/host.h"
#include "options/launch.h"
#include "storage/store.h"

typedef struct {
    Host *host;
    Launch launch;
    bool wants_daily;
} Planner;

/* A planner for what this run was asked for. */
Planner planner_new(Host *host, const Launch *launch);

/* Finds the game to go on with at the start, for the caller to free: the tab's own after a reload,
 * or else the latest that was set down and that the launch's flags would leave as it is. */
bool planner_find_saved(Planner *planner, Store *store, SavedGame *saved);

/* The plan that goes on with a saved game. Later games are daily ones if that is. */
GamePlan planner_resume(Planner *planner, const SavedGame *saved);

/* Chooses whether the next games are today's, or have the options' rules and fresh flies. */
void planner_want_daily(Planner *planner, bool wants_daily);

/* Takes note that the player has changed a rule, and so wants games that follow the options. */
void planner_follow_choice(Planner *planner, OptionId option);

/* Whether a game that has not begun is the daily game of a day gone by. */
bool planner_is_outdated(const Planner *planner, const Game *game);

/* The rules that a new game would have. */
Rules planner_next_rules(const Planner *planner, const Options *options);

/* The plan for a new game. */
GamePlan planner_next(const Planner *planner, const Options *options);

#endif
