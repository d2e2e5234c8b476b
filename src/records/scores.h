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
    int32_t time; /* the frames that it took to reach the goal, or 0 if it did not */
    char date[DATE_SIZE];
    bool is_turned; /* played on the 18×24 board, and shown among the 24×18 scores */
    GameId id;      /* also the name of its replay file */
    size_t order;   /* when it was added; in a tie, the earlier score ranks higher */
} Score;

/* Starts as all zeroes. Once ranked, it is grouped by rules, and best first within a group. */
typedef struct {
    Score *scores;
    size_t count;
    size_t capacity;
} ScoreList;

/* The scores of one set of rules, best first. It is valid until the list changes. */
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

/* Formats the time, such as "0:48.3". If `time` is 0, it formats the score instead. */
ScoreLabel score_label(int32_t score, int32_t time);

/* Appends a score. The list must be ranked again afterwards. */
void scores_add(ScoreList *list, const Score *score);

/* Ranks the list: sorts it, and keeps only the best row of each game. Scores below a top ten are
 * removed, and are added to `dropped` unless that is NULL. */
void scores_rank(ScoreList *list, ScoreList *dropped);

/* Merges the rows of `news` into a ranked list, and ranks it as scores_rank does. A game's row is
 * replaced only by a better score, unless its rules can lose points. Returns how many rows were
 * added or changed. */
int32_t scores_merge(ScoreList *list, const ScoreList *news, ScoreList *dropped);

/* A copy of a ranked list, sorted by how much each replay is worth keeping. All the first places
 * come first, then all the second places, and so on. Within a place, the latest comes first. */
ScoreList scores_by_worth(const ScoreList *list);

/* The table for these rules in a ranked list. It may be empty. */
ScoreTable scores_for(const ScoreList *list, const RuleSet *rules);

/* The table that starts at this index of a ranked list. The next table starts `count` rows
 * later. */
ScoreTable scores_table_at(const ScoreList *list, size_t place);

/* The score's rank in a ranked list, from 1, or 0 if it is not there. */
int32_t scores_rank_of(const ScoreList *list, const Score *score);

/* The row of the same game in a ranked list, or NULL. */
const Score *scores_row_of(const ScoreList *list, const Score *score);

/* Releases the list and leaves it empty. */
void scores_free(ScoreList *list);

#endif
