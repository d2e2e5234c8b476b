/* Decides which game the player gets next: the saved one, today's, or a new one under the options.
 */
#ifndef SNAKE_CONTROLLER_PLANNER_H
#define SNAKE_CONTROLLER_PLANNER_H

#include "controller/game.h"
#include "controller/host.h"
#include "options/launch.h"

typedef struct {
    Host *host;
    Launch launch;
    bool wants_daily;
} Planner;

/* A planner for what this run was asked for. */
Planner planner_new(Host *host, const Launch *launch);

/* Whether the launch might go on with a saved game. */
bool planner_may_resume(const Planner *planner);

/* Whether the launch's flags would leave this saved game as it is. */
bool planner_accepts(const Planner *planner, const Replay *saved);

/* The plan that goes on with a saved game. Later games are daily ones if that is. */
GamePlan planner_resume(Planner *planner, const Replay *saved);

/* Chooses whether the next games are today's, or follow the options. */
void planner_want_daily(Planner *planner, bool wants_daily);

/* Takes note that the player has changed a rule, and so wants games that follow the options. */
void planner_follow_choice(Planner *planner, OptionId option);

/* The rules that a new game would have. */
Rules planner_next_rules(const Planner *planner, const Options *options);

/* The plan for a new game. */
GamePlan planner_next(const Planner *planner, const Options *options);

#endif
