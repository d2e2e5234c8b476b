/* The best scores: the top ten for each set of rules. */
#ifndef SNAKE_RECORDS_SCORES_H
#define SNAKE_RECORDS_SCORES_H

#include "records/rule_set.h"

enum { TOP_SCORES = 10, DATE_SIZE = sizeof "2000-01-31", REPLAY_NAME_SIZE = 48 };

typedef struct {
    RuleSet rules;
    int32_t score;
    char date[DATE_SIZE];
    char replay[REPLAY_NAME_SIZE]; /* a file name, which no other score shares */
    size_t order;                  /* of arrival: in a tie, the earlier score ranks higher */
} Score;

/* Starts as all zeroes. Once ranked, it is grouped by rules, and best first within a group. */
typedef struct {
    Score *scores;
    size_t count;
    size_t capacity;
} ScoreList;

/* The scores of one set of rules, best first. It lasts until the list changes. */
typedef struct {
    const Score *scores;
    size_t count;
} ScoreTable;

/* A score with a replay name made of its date, which is given as YYYYMMDD, and `nonce`. */
Score score_new(const Rules *rules, int32_t points, int32_t date, uint32_t nonce);

/* Appends a score, leaving the list to be ranked. */
void scores_add(ScoreList *list, const Score *score);

/* Sorts the list and removes repeats. Scores below a top ten go, into `dropped` if not NULL. */
void scores_rank(ScoreList *list, ScoreList *dropped);

/* The table for these rules in a ranked list. It may be empty. */
ScoreTable scores_for(const ScoreList *list, const RuleSet *rules);

/* The table that starts at this place in a ranked list. The next one starts after its count. */
ScoreTable scores_table_at(const ScoreList *list, size_t place);

/* The score's rank in a ranked list, from 1, or 0 if it is not there. */
int32_t scores_rank_of(const ScoreList *list, const Score *score);

/* Releases the list and leaves it empty. */
void scores_free(ScoreList *list);

#endif
