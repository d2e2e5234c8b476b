/* The best scores: the top ten for each set of rules. */
#ifndef SNAKE_RECORDS_SCORES_H
#define SNAKE_RECORDS_SCORES_H

#include "base/calendar.h"
#include "records/game_id.h"
#include "records/replay.h"
#include "records/rule_set.h"

enum { TOP_SCORES = 10 };

typedef struct {
    RuleSet rules;
    int32_t score;
    int32_t time; /* in frames, of a game that reached its goal; otherwise 0 */
    char date[DATE_SIZE];
    bool is_turned; /* it was played on the upright board, and is shown with the other's scores */
    GameId id;      /* which also names its replay */
    size_t order;   /* of arrival: in a tie, the earlier score ranks higher */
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

typedef struct {
    char text[24];
} ScoreLabel;

/* The score of a game as it stands. */
Score score_new(const Replay *game, Date date, GameId id);

/* Above 0 if `a` ranks higher than `b` under the same rules, and 0 in a tie. Games that reached
 * their goal come first, by time. */
int score_compare(const Score *a, const Score *b);

/* A time in frames such as "0:48.3", or if that is 0 the score. */
ScoreLabel score_label(int32_t score, int32_t time);

/* Appends a score, leaving the list to be ranked. */
void scores_add(ScoreList *list, const Score *score);

/* Sorts the list and keeps only the best row of each game. Scores below a top ten go, into
 * `dropped` if not NULL. */
void scores_rank(ScoreList *list, ScoreList *dropped);

/* Takes the rows of `news` into a ranked list, and ranks it as scores_rank does. A game's row only
 * rises, unless its rules can lose points. Returns how many rows are new in the list, or changed.
 */
int32_t scores_merge(ScoreList *list, const ScoreList *news, ScoreList *dropped);

/* A copy of a ranked list, in the order in which replays are worth keeping: all the records, then
 * all the second places and so on, each latest first. */
ScoreList scores_by_worth(const ScoreList *list);

/* The table for these rules in a ranked list. It may be empty. */
ScoreTable scores_for(const ScoreList *list, const RuleSet *rules);

/* The table that starts at this place in a ranked list. The next one starts after its count. */
ScoreTable scores_table_at(const ScoreList *list, size_t place);

/* The score's rank in a ranked list, from 1, or 0 if it is not there. */
int32_t scores_rank_of(const ScoreList *list, const Score *score);

/* The row of the same game in a ranked list, or NULL. */
const Score *scores_row_of(const ScoreList *list, const Score *score);

/* Releases the list and leaves it empty. */
void scores_free(ScoreList *list);

#endif
