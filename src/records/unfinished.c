#include "records/unfinished.h"

bool unfinished_has(const UnfinishedList *list, const GameId *id) {
    for (int32_t i = 0; i < list->count; i++) {
        if (game_id_equals(&list->entries[i].id, id)) {
            return true;
        }
    }
    return false;
}

void unfinished_append(UnfinishedList *list, const UnfinishedEntry *entry) {
    int32_t room = entry->has_eaten ? KEPT_WITH_FLIES : KEPT_WITHOUT_FLIES;
    for (int32_t i = 0; i < list->count; i++) {
        room -= list->entries[i].has_eaten == entry->has_eaten;
    }
    if (room > 0 && !unfinished_has(list, &entry->id)) {
        list->entries[list->count++] = *entry;
    }
}

UnfinishedList unfinished_with(const UnfinishedList *list, const UnfinishedEntry *entry) {
    UnfinishedList result = {1, {*entry}};
    for (int32_t i = 0; i < list->count; i++) {
        unfinished_append(&result, &list->entries[i]);
    }
    return result;
}

UnfinishedList unfinished_without(const UnfinishedList *list, const GameId *id) {
    UnfinishedList result = {0};
    for (int32_t i = 0; i < list->count; i++) {
        if (!game_id_equals(&list->entries[i].id, id)) {
            unfinished_append(&result, &list->entries[i]);
        }
    }
    return result;
}
