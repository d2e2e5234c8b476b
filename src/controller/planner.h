/* Decides which game the player gets next: a saved one, a garden, or a new one under the options.
 */
#ifndef SNAKE_CONTROLLER_PLANNER_H
#define SNAKE_CONTROLLER_PLANNER_H

#include "controller/game.h"
#include "controller/host.h"
#include "options/launch.h"
#include "storage/store.h"

typedef struct {
    Host *host;
    Launch launch;
    Occasion wanted; /* a date of 0 stands for today, whichever day that is by then */
} Planner;

/* A planner for what this run was asked for. A garden that is not open is refused. */
bool planner_start(Planner *planner, Host *host, const Launch *launch, const Progress *progress,
                   Problem *problem);

/* Finds the game to go on with at the start, for the caller to free: the tab's own after a reload,
 * or else the latest that was set down and that the launch's flags would leave as it is. */
bool planner_find_saved(Planner *planner, Store *store, SavedGame *saved);

/* Makes later games follow on from a saved one: the same garden, or today's after a day's. */
void planner_follow_game(Planner *planner, const Replay *saved);

/* Chooses the occasion of the next games. With none they have the options' rules and fresh flies.
 */
void planner_want(Planner *planner, Occasion occasion);

/* Takes note that the player has changed a rule, and so wants games that follow the options. */
void planner_follow_choice(Planner *planner, OptionId option);

/* Whether a game that has not begun was to be today's, and is now of a day gone by. */
bool planner_is_outdated(const Planner *planner, const Game *game);

/* The rules that a new game would have. */
Rules planner_next_rules(const Planner *planner, const Options *options);

/* The plan for a new game. */
GamePlan planner_next(const Planner *planner, const Options *options);

#endif
