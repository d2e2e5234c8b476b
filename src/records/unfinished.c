#include "records/unfinished.h"

#include <string.h>

const UnfinishedEntry *unfinished_find(const UnfinishedList *list, const GameId *id) {
    for (int32_t i = 0; i < list->count; i++) {
        if (game_id_equals(&list->entries[i].id, id)) {
            return &list->entries[i];
        }
    }
    return NULL;
}

bool unfinished_equals(const UnfinishedList *a, const UnfinishedList *b) {
    bool is_same = a->count == b->count && a->ended_count == b->ended_count &&
                   memcmp(a->ended, b->ended, (size_t)a->ended_count * sizeof *a->ended) == 0;
    for (int32_t i = 0; is_same && i < a->count; i++) {
        const UnfinishedEntry *x = &a->entries[i];
        const UnfinishedEntry *y = &b->entries[i];
        is_same = game_id_equals(&x->id, &y->id) && x->is_left == y->is_left &&
                  x->has_eaten == y->has_eaten && x->has_setup == y->has_setup &&
                  game_setup_equals(x->setup, y->setup);
    }
    return is_same;
}

void unfinished_append(UnfinishedList *list, const UnfinishedEntry *entry) {
    int32_t room = entry->has_eaten ? KEPT_WITH_FLIES : KEPT_WITHOUT_FLIES;
    for (int32_t i = 0; i < list->count; i++) {
        room -= list->entries[i].has_eaten == entry->has_eaten;
    }
    if (room > 0 && unfinished_find(list, &entry->id) == NULL) {
        list->entries[list->count++] = *entry;
    }
}

UnfinishedList unfinished_with(const UnfinishedList *list, const UnfinishedEntry *entry) {
    UnfinishedList result = *list;
    result.entries[0] = *entry;
    result.count = 1;
    for (int32_t i = 0; i < list->count; i++) {
        unfinished_append(&result, &list->entries[i]);
    }
    return result;
}

UnfinishedList unfinished_without(const UnfinishedList *list, const GameId *id) {
    UnfinishedList result = *list;
    result.count = 0;
    for (int32_t i = 0; i < list->count; i++) {
        if (!game_id_equals(&list->entries[i].id, id)) {
            unfinished_append(&result, &list->entries[i]);
        }
    }
    return result;
}

void unfinished_append_ended(UnfinishedList *list, EndedGame game) {
    if (list->ended_count < MAX_ENDED && !unfinished_has_ended(list, &game.id, game.points)) {
        list->ended[list->ended_count++] = game;
    }
}

UnfinishedList unfinished_with_ended(const UnfinishedList *list, EndedGame game) {
    UnfinishedList result = unfinished_without(list, &game.id);
    result.ended_count = list->ended_count + (list->ended_count < MAX_ENDED);
    result.ended[0] = game;
    memcpy(result.ended + 1, list->ended, (size_t)(result.ended_count - 1) * sizeof game);
    return result;
}

bool unfinished_has_ended(const UnfinishedList *list, const GameId *id, int32_t points) {
    for (int32_t i = 0; i < list->ended_count; i++) {
        if (list->ended[i].points >= points && game_id_equals(&list->ended[i].id, id)) {
            return true;
        }
    }
    return false;
}
