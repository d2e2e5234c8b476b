/* The records that the monkey test works out for itself from the games that it has played. It reads
 * no file and uses none of the game's ranking code, so it is an independent check of them. */
#ifndef SNAKE_TESTS_HISTORY_H
#define SNAKE_TESTS_HISTORY_H

#include "records/rule_set.h"
#include "support/player.h"

enum { MAX_PAST_GAMES = 600 };

/* How well a game has done. */
typedef struct {
    int32_t score;
    int32_t time; /* in frames, if it reached its goal; otherwise 0 */
} Result;

/* A game, in whichever windows it was played. */
typedef struct {
    GameId id;
    GameSetup setup; /* this and the next two are as they were when the game was first seen */
    RuleSet table;
    Result ghost;
    Result best;
    int32_t best_at;   /* the step at which `best` was reached; in a tie the earlier wins */
    int32_t day_score; /* its score, counted once its day has had a try */
    int32_t stars;
    int32_t rounds_won; /* by both players together */
    bool has_begun;     /* its first key has been pressed, though perhaps no frame has passed */
    bool has_moved;
    bool is_try; /* it is a day's garden, and was begun on that day */
} PastGame;

/* Starts as all zeroes. */
typedef struct {
    int32_t steps;
    int32_t count;
    PastGame games[MAX_PAST_GAMES];
} History;

/* A game's rank among the games of its day, or else among those of its score table. */
typedef struct {
    Result best_of_others;
    int32_t place; /* from 1 */
    bool is_by_day;
} Placing;

/* How a recorded game did. */
Result result_of(const Replay *game);

/* Above 0 if the first is better, and 0 if they are equal. */
int32_t result_compare(Result a, Result b);

/* The stars that a game of this setup has earned. */
int32_t history_stars_of(GameSetup setup, const Outcome *outcome);

/* Records the current state of the window's game. */
const PastGame *history_note(History *history, const Player *window);

/* Where a game's best result stands now. */
Placing history_place(const History *history, const PastGame *game);

/* The best result under these rules. */
Result history_best(const History *history, const Rules *rules);

/* The most stars that any game has earned in a garden. */
int32_t history_stars(const History *history, int32_t garden);

/* The tries at a day's garden, and its best score. */
int32_t history_tries(const History *history, int32_t date);
int32_t history_best_of_day(const History *history, int32_t date);

/* The number of days in a row that have a try, ending today or else yesterday. */
int32_t history_streak(const History *history, const Host *host);

#endif
