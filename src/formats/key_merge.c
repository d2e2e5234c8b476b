#include "formats/key_merge.h"

static bool has_keys(const Bindings *bindings, int way) {
    for (int32_t slot = 0; slot < KEYS_PER_DIRECTION; slot++) {
        if (bindings->keys[way][slot] != KEY_NONE) {
            return true;
        }
    }
    return false;
}

static void fill_if_empty(Bindings *bindings, int way, const Bindings *source) {
    Problem taken;
    bool is_empty = !has_keys(bindings, way);
    for (int32_t slot = 0; is_empty && slot < KEYS_PER_DIRECTION; slot++) {
        bindings_set(bindings, (Direction)way, slot, source->keys[way][slot], "", &taken);
    }
}

Bindings key_merge(const Bindings *saved, const Bindings *chosen) {
    Bindings merged = *chosen;
    Bindings usual = bindings_default();
    Problem taken;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        fill_if_empty(&merged, way, saved);
    }
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        fill_if_empty(&merged, way, &usual);
        /* There are more letters than slots, so this ends. */
        for (Key letter = KEY_A; !has_keys(&merged, way); letter++) {
            bindings_set(&merged, (Direction)way, 0, letter, "", &taken);
        }
    }
    return merged;
}
