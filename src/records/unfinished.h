/* Which games are kept unfinished, latest first. */
#ifndef SNAKE_RECORDS_UNFINISHED_H
#define SNAKE_RECORDS_UNFINISHED_H

#include "records/game_id.h"

enum {
    OFFERED_GAMES = 5,
    KEPT_WITH_FLIES = OFFERED_GAMES + 1, /* the game in hand is not offered */
    KEPT_WITHOUT_FLIES = 3,              /* never offered, but a start resumes the latest */
    MAX_UNFINISHED = KEPT_WITH_FLIES + KEPT_WITHOUT_FLIES
};

typedef struct {
    GameId id;
    bool is_left; /* for another game, so that it comes back only when it is asked for */
    bool has_eaten;
} UnfinishedEntry;

/* Starts as all zeroes. */
typedef struct {
    int32_t count;
    UnfinishedEntry entries[MAX_UNFINISHED];
} UnfinishedList;

/* Whether the list has this game. */
bool unfinished_has(const UnfinishedList *list, const GameId *id);

/* Adds a game at the end, unless it is there already or its kind has no room. */
void unfinished_append(UnfinishedList *list, const UnfinishedEntry *entry);

/* The list with this game at its front. The oldest of its kind may drop out. */
UnfinishedList unfinished_with(const UnfinishedList *list, const UnfinishedEntry *entry);

/* The list without this game. */
UnfinishedList unfinished_without(const UnfinishedList *list, const GameId *id);

#endif
