/* A game's ID, which it keeps from its first frame on. The ID names the game's files and its row in
 * the best scores, so a game that is left and resumed is still one game. */
#ifndef SNAKE_RECORDS_GAME_ID_H
#define SNAKE_RECORDS_GAME_ID_H

#include "base/text.h"

enum { GAME_ID_SIZE = 48 };

/* A file name, such as "2026-12-25-0a1b2c3d.replay". */
typedef struct {
    char name[GAME_ID_SIZE];
} GameId;

/* Makes an ID from a word, such as the date, and a number that tells games apart. */
GameId game_id_new(const char *word, uint32_t number);

/* Parses an ID, in any letter case. */
bool game_id_parse(Span word, GameId *id);

/* Whether the game was started on that date, given as YYYYMMDD. */
bool game_id_is_of_day(const GameId *id, int32_t date);

/* Whether the two are the same game. */
bool game_id_equals(const GameId *a, const GameId *b);

#endif
