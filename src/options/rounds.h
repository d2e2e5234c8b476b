/* The names and checks for a round, which is one game of two snakes. The opponent is not an option,
 * so it is never saved in the settings. */
#ifndef SNAKE_OPTIONS_ROUNDS_H
#define SNAKE_OPTIONS_ROUNDS_H

#include "base/problem.h"
#include "model/rules.h"

/* How many flies win a round, unless a goal is given. */
enum { ROUND_GOAL = 15 };

/* "none", "person", "easy", "normal" and "hard", by Opponent. */
extern const char *const OPPONENT_NAMES[OPPONENT_COUNT];

/* The opponent with that name in any letter case, or OPPONENT_NONE. */
Opponent opponent_from_name(Span name);

/* Checks that a round is Classic and has room for two snakes. A game for one always passes. The
 * error message begins with the option at fault. */
bool rounds_check(const Rules *rules, Problem *problem);

/* Whether neither snake of a round has the better start. */
bool rounds_have_equal_starts(const Rules *rules);

#endif
