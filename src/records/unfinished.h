/* The list of unfinished games, and the list of games that have ended recently. In both, the latest
 * comes first. */
#ifndef SNAKE_RECORDS_UNFINISHED_H
#define SNAKE_RECORDS_UNFINISHED_H

#include "records/game_id.h"
#include "records/game_setup.h"

enum {
    KEPT_WITH_FLIES = 6,    /* games that have eaten a fly, which the menu offers */
    KEPT_WITHOUT_FLIES = 3, /* not in the menu, but Snake resumes the latest when it starts */
    MAX_UNFINISHED = KEPT_WITH_FLIES + KEPT_WITHOUT_FLIES,
    MAX_ENDED = 200
};

typedef struct {
    GameId id;
    bool is_left; /* the player left it for another game, so it is not resumed automatically */
    bool has_eaten;
    bool has_setup; /* false for a game that an earlier release saved */
    GameSetup setup;
} UnfinishedEntry;

/* A game that ended after it had been paused or resumed. Another tab or device may still have an
 * unfinished copy of it. */
typedef struct {
    GameId id;
    int32_t points; /* as replay_points gives them */
} EndedGame;

/* Starts as all zeroes. */
typedef struct {
    int32_t count;
    UnfinishedEntry entries[MAX_UNFINISHED];
    int32_t ended_count;
    EndedGame ended[MAX_ENDED];
} UnfinishedList;

/* The list's entry for this game, or NULL. */
const UnfinishedEntry *unfinished_find(const UnfinishedList *list, const GameId *id);

/* Whether the two lists have the same entries in the same order. */
bool unfinished_equals(const UnfinishedList *a, const UnfinishedList *b);

/* Adds a game at the end, unless it is already listed or there is no room. Games with and without
 * flies have separate limits. */
void unfinished_append(UnfinishedList *list, const UnfinishedEntry *entry);

/* A copy of the list with this game at the front. If that goes over the limit, the oldest game
 * under the same limit is dropped. */
UnfinishedList unfinished_with(const UnfinishedList *list, const UnfinishedEntry *entry);

/* The list without this game. */
UnfinishedList unfinished_without(const UnfinishedList *list, const GameId *id);

/* Notes that a game has ended, unless that is known or there is no room. */
void unfinished_append_ended(UnfinishedList *list, EndedGame game);

/* The list with this game moved to the front of the ended ones. The oldest may drop out. */
UnfinishedList unfinished_with_ended(const UnfinishedList *list, EndedGame game);

/* Whether the game is known to have ended with at least these points. If so, a copy of it with
 * these points is out of date. */
bool unfinished_has_ended(const UnfinishedList *list, const GameId *id, int32_t points);

#endif
