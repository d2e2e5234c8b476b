/* The data that the Best scores and Unfinished games screens list. It is read when they open, so
 * that filling in a panel never reads the disk. */
#ifndef SNAKE_CONTROLLER_GAME_LISTS_H
#define SNAKE_CONTROLLER_GAME_LISTS_H

#include "records/game_name.h"
#include "storage/saved_games.h"

/* The details of a score table that are not in the scores file, such as each game's length. */
typedef struct {
    RuleSet rules;
    GameName name;
    GameId ids[TOP_SCORES];
    Outcome outcomes[TOP_SCORES]; /* all zeroes for a game whose replay is gone */
} TableDetails;

/* A panel has room for this many. */
enum { LISTED_TABLES = 32 };

typedef struct {
    Score best;
    GameName name;
} ListedTable;

/* One page of the list of score tables. The table with the latest score comes first. */
typedef struct {
    ListedTable tables[LISTED_TABLES];
    int32_t first; /* the index of tables[0] in the whole list */
    int32_t count;
    bool has_more;
} TableList;

/* An unfinished game in which a fly was caught. */
typedef struct {
    UnfinishedEntry entry;
    GameKind kind;
    GameName name;
    Outcome outcome;
    Match match;
    Maze maze;
} OfferedGame;

/* Starts as all zeroes. */
typedef struct {
    TableDetails table;
    TableList tables;
    OfferedGame offered[KEPT_WITH_FLIES]; /* latest first */
    int32_t offered_count;
} GameLists;

/* Reads the details of the table with these rules. If that table is empty, it reads the table with
 * the latest score. */
void game_lists_load_table(GameLists *lists, const Store *store, const ScoreList *scores,
                           const RuleSet *rules);

/* Reads one page of the list of tables, starting at index `first`. */
void game_lists_load_tables(GameLists *lists, const Store *store, const ScoreList *scores,
                            int32_t first);

/* Reads the unfinished games, apart from the current one. */
void game_lists_load_offered(GameLists *lists, Store *store, const GameId *current);

#endif
