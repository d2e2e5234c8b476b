#include "records/game_id.h"

#include <stdio.h>
#include <string.h>

Date date_of(int32_t digits) {
    Date date;
    uint32_t number = (uint32_t)digits;
    snprintf(date.text, sizeof date.text, "%04u-%02u-%02u", number / 10000 % 10000,
             number / 100 % 100, number % 100);
    return date;
}

GameId game_id_new(const char *word, uint32_t number) {
    GameId id = {0};
    snprintf(id.name, sizeof id.name, "%.10s-%08x.replay", word, number);
    return id;
}

bool game_id_equals(const GameId *a, const GameId *b) {
    return strcmp(a->name, b->name) == 0;
}
