/* Decides which game the player gets next: a saved one, a garden, a race, a round, or a new one
 * under the options. */
#ifndef SNAKE_CONTROLLER_PLANNER_H
#define SNAKE_CONTROLLER_PLANNER_H

#include "controller/game.h"
#include "controller/host.h"
#include "options/launch.h"
#include "storage/store.h"

/* What the player wants of the next games: at most one of these. All zeroes is a plain game. */
typedef struct {
    Occasion occasion; /* a date of 0 stands for today, whichever day that is by then */
    Opponent opponent;
    const Replay *ghost; /* to race */
    bool is_challenge;   /* that ghost is a friend's */
} Wish;

typedef struct {
    Host *host;
    Launch launch;
    Wish wish;
    Replay ghost; /* that the wish points to */
} Planner;

/* A planner for what this run was asked for. A garden that is not open is refused. */
bool planner_start(Planner *planner, Host *host, const Launch *launch, const Progress *progress,
                   Problem *problem);

/* Finds the game to go on with at the start, for the caller to free: the tab's own after a reload,
 * or else the latest that was set down and that the launch's flags would leave as it is. */
bool planner_find_saved(Planner *planner, Store *store, SavedGame *saved);

/* The plan that goes on with a saved game. Later games follow on from it: the same garden, ghost or
 * opponent, or today's garden after a day's. */
GamePlan planner_follow_game(Planner *planner, const SavedGame *saved);

/* Chooses what the next games are. They have fresh flies, unless the wish fixes those. */
void planner_want(Planner *planner, Wish wish);

/* Takes note that the player has changed a rule, and so wants games that follow the options. */
void planner_follow_choice(Planner *planner, OptionId option);

/* Whether a game that has not begun was to be today's, and is now of a day gone by. */
bool planner_is_outdated(const Planner *planner, const Game *game);

/* The rules that a new game would have. If two snakes have no room under the options it fails, and
 * gives them an open board. */
bool planner_next_rules(const Planner *planner, const Options *options, Rules *rules,
                        Problem *problem);

/* The plan for a new game, or for the next round if `last` is not NULL and is a round that left
 * its match open. Whatever it had to change goes to `sink`. */
GamePlan planner_next(const Planner *planner, const Options *options, const Game *last,
                      ProblemSink sink);

/* Releases the ghost. */
void planner_free(Planner *planner);

#endif
