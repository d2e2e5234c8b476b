/* Which games are kept unfinished, latest first. */
#ifndef SNAKE_RECORDS_UNFINISHED_H
#define SNAKE_RECORDS_UNFINISHED_H

#include "records/game_id.h"
#include "records/game_setup.h"

enum {
    OFFERED_GAMES = 5,
    KEPT_WITH_FLIES = OFFERED_GAMES + 1, /* the current game is not offered */
    KEPT_WITHOUT_FLIES = 3,              /* never offered, but a start resumes the latest */
    MAX_UNFINISHED = KEPT_WITH_FLIES + KEPT_WITHOUT_FLIES
};

typedef struct {
    GameId id;
    bool is_left; /* for another game, so that it comes back only when it is asked for */
    bool has_eaten;
    bool has_setup; /* an earlier Snake saved none */
    GameSetup setup;
} UnfinishedEntry;

/* Starts as all zeroes. */
typedef struct {
    int32_t count;
    UnfinishedEntry entries[MAX_UNFINISHED];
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

#endif
