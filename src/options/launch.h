/* A Launch holds the flags or URL parameters of one run. None of it is saved. */
#ifndef SNAKE_OPTIONS_LAUNCH_H
#define SNAKE_OPTIONS_LAUNCH_H

#include "options/options.h"

enum { LAUNCH_TODAY = -1, LAUNCH_LAST_GARDEN = 24 };

typedef struct {
    Options overrides; /* only the options marked in `is_given` apply */
    uint32_t seed;
    int32_t garden;    /* a garden's number, or 0 */
    int32_t day;       /* as YYYYMMDD, LAUNCH_TODAY or 0 */
    Opponent opponent; /* the opponent in a match, or OPPONENT_NONE */
    bool has_seed;
    bool has_goal;    /* a flag or parameter gave the goal */
    bool has_players; /* a flag or parameter gave the number of players */
    bool is_autopilot;
    bool has_second_bot;
    bool is_daily;
    bool is_reload; /* the page was reloaded, so it resumes its own game */
} Launch;

/* A run that asks for nothing special. */
Launch launch_default(void);

/* Sets an option, or the seed, garden, day, players or rival, by name. An error message begins with
 * that name. */
bool launch_set(Launch *launch, Span name, Span value, Problem *problem);

/* Whether launch_set knows this name, or one that is a typo away. */
bool launch_resembles_name(Span name);

/* Applies the overrides to the player's options. A saved initial length is shortened to fit the
 * board, but one from a flag that does not fit is an error. It is also an error to ask for two
 * snakes in a mode other than Classic, or on a board with no room for them. */
bool launch_apply(const Launch *launch, Options *options, Problem *problem);

/* Makes the rules of a round against this opponent from the options. The mode is always Classic,
 * and the goal is the launch's, or else ROUND_GOAL. Fails if rounds_check does. */
bool launch_round_rules(const Launch *launch, const Options *options, Opponent opponent,
                        Rules *rules, Problem *problem);

/* Checks that it asks for at most one of a garden, a day, the daily game and two snakes. */
bool launch_check(const Launch *launch, Problem *problem);

/* Whether part of the launch will be ignored; if so, `remark` says why. A garden, a day and the
 * daily game each ignore a seed, rules, a second snake and one another. */
bool launch_is_overruled(const Launch *launch, Problem *remark);

#endif
