#include "records/unfinished.h"

const UnfinishedEntry *unfinished_find(const UnfinishedList *list, const GameId *id) {
    for (int32_t i = 0; i < list->count; i++) {
        if (game_id_equals(&list->entries[i].id, id)) {
            return &list->entries[i];
        }
    }
    return NULL;
}

/* A game's setup never changes, so the identity stands for it. */
bool unfinished_equals(const UnfinishedList *a, const UnfinishedList *b) {
    bool is_same = a->count == b->count;
    for (int32_t i = 0; is_same && i < a->count; i++) {
        const UnfinishedEntry *x = &a->entries[i];
        const UnfinishedEntry *y = &b->entries[i];
        is_same = game_id_equals(&x->id, &y->id) && x->is_left == y->is_left &&
                  x->has_eaten == y->has_eaten && x->has_setup == y->has_setup;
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
