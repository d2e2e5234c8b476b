/* Which games are kept unfinished, and which have lately ended. Both are listed latest first. */
#ifndef SNAKE_RECORDS_UNFINISHED_H
#define SNAKE_RECORDS_UNFINISHED_H

#include "records/game_id.h"
#include "records/game_setup.h"

enum {
    KEPT_WITH_FLIES = 6,    /* which the menu offers */
    KEPT_WITHOUT_FLIES = 3, /* never offered, but a start resumes the latest */
    MAX_UNFINISHED = KEPT_WITH_FLIES + KEPT_WITHOUT_FLIES,
    MAX_ENDED = 200
};

typedef struct {
    GameId id;
    bool is_left; /* for another game, so that it comes back only when it is asked for */
    bool has_eaten;
    bool has_setup; /* an earlier Snake saved none */
    GameSetup setup;
} UnfinishedEntry;

/* A game that had been paused or resumed, so that another tab or device may have a copy of it. */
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

/* Whether the two would be saved alike. */
bool unfinished_equals(const UnfinishedList *a, const UnfinishedList *b);

/* Adds a game at the end, unless it is there already or its kind has no room. */
void unfinished_append(UnfinishedList *list, const UnfinishedEntry *entry);

/* The list with this game at its front. The oldest of its kind may drop out. */
UnfinishedList unfinished_with(const UnfinishedList *list, const UnfinishedEntry *entry);

/* The list without this game. */
UnfinishedList unfinished_without(const UnfinishedList *list, const GameId *id);

/* Notes that a game has ended, unless that is known or there is no room. */
void unfinished_append_ended(UnfinishedList *list, EndedGame game);

/* The list with this game moved to the front of the ended ones. The oldest may drop out. */
UnfinishedList unfinished_with_ended(const UnfinishedList *list, EndedGame game);

/* Whether a copy of a game is dead, because the game has ended with at least these points. */
bool unfinished_has_ended(const UnfinishedList *list, const GameId *id, int32_t points);

#endif
