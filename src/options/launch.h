/* What one run was asked for, by flags or by URL parameters. None of it is saved. */
#ifndef SNAKE_OPTIONS_LAUNCH_H
#define SNAKE_OPTIONS_LAUNCH_H

#include "options/options.h"

enum { LAUNCH_TODAY = -1, LAUNCH_LAST_GARDEN = 24 };

typedef struct {
    Options overrides; /* only the given ones count */
    uint32_t seed;
    int32_t garden;    /* of the journey, or 0 */
    int32_t day;       /* as YYYYMMDD, LAUNCH_TODAY or 0 */
    Opponent opponent; /* in a match of rounds, or OPPONENT_NONE */
    bool has_seed;
    bool has_goal;    /* a flag or parameter gave the goal */
    bool has_players; /* a flag or parameter gave the number of players */
    bool is_autopilot;
    bool has_second_bot;
    bool is_daily;
    bool is_reload; /* of a page, which then goes on with its own game */
} Launch;

/* A run that asks for nothing special. */
Launch launch_default(void);

/* Sets an option, the seed, garden, day, players or rival by name. The problem begins with that
 * name. */
bool launch_set(Launch *launch, Span name, Span value, Problem *problem);

/* Whether launch_set knows this name, or one that is a typo away. */
bool launch_resembles_name(Span name);

/* Lays the overrides over the player's options. A saved initial length yields to a smaller board,
 * but one that was asked for now and does not fit is an error. So are two snakes with another
 * mode than Classic, or with no room. */
bool launch_apply(const Launch *launch, Options *options, Problem *problem);

/* The rules of a round against that opponent: those of the options, but Classic, and to the goal
 * that the launch gives or else ROUND_GOAL. Fails as rounds_check does. */
bool launch_round_rules(const Launch *launch, const Options *options, Opponent opponent,
                        Rules *rules, Problem *problem);

/* Checks that it asks for at most one of a garden, a day, the daily game and two snakes. */
bool launch_check(const Launch *launch, Problem *problem);

/* Whether it asks for a garden, a day or the daily game, and also for something that it then cannot
 * have: another of them, two snakes, a seed or rules. */
bool launch_is_overruled(const Launch *launch, Problem *remark);

#endif
