#include "records/game_id.h"

#include "base/calendar.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

GameId game_id_new(const char *word, uint32_t number) {
    GameId id = {0};
    snprintf(id.name, sizeof id.name, "%.10s-%08x.replay", word, number);
    return id;
}

/* A game's files are written and deleted by this name, so it must not lead out of the folder. */
bool game_id_parse(Span word, GameId *id) {
    *id = (GameId){0};
    char *name = id->name;
    if (word.length == 0 || word.length >= GAME_ID_SIZE || word.start[0] == '.') {
        return false;
    }
    for (size_t i = 0; i < word.length; i++) {
        name[i] = (char)tolower((unsigned char)word.start[i]);
        if (strchr("abcdefghijklmnopqrstuvwxyz0123456789-.", name[i]) == NULL) {
            return false;
        }
    }
    return true;
}

bool game_id_is_of_day(const GameId *id, int32_t date) {
    return strncmp(id->name, date_of(date).text, DATE_SIZE - 1) == 0;
}

bool game_id_equals(const GameId *a, const GameId *b) {
    return strcmp(a->name, b->name) == 0;
}
