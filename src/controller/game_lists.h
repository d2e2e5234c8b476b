/* What the screens Best scores and Unfinished games list. It is read as they open, so that filling
 * in a panel never reads the disk. */
#ifndef SNAKE_CONTROLLER_GAME_LISTS_H
#define SNAKE_CONTROLLER_GAME_LISTS_H

#include "records/game_name.h"
#include "storage/saved_games.h"

/* What a table of best scores shows that only other files know. */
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

/* A part of the list of tables, in which the one with the latest score comes first. */
typedef struct {
    ListedTable tables[LISTED_TABLES];
    int32_t first; /* its place in the whole list */
    int32_t count;
    bool has_more;
} TableList;

/* An unfinished game that ate a fly. */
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

/* Reads the details of the table with these rules or, if that is empty, of the latest table. */
void game_lists_load_table(GameLists *lists, const Store *store, const ScoreList *scores,
                           const RuleSet *rules);

/* Reads the names of the tables from place `first` in their list. */
void game_lists_load_tables(GameLists *lists, const Store *store, const ScoreList *scores,
                            int32_t first);

/* Reads the unfinished games, apart from the current one. */
void game_lists_load_offered(GameLists *lists, Store *store, const GameId *current);

#endif
