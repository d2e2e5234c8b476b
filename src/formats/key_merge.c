#include "formats/key_merge.h"

Bindings key_merge(const Bindings *saved, const Bindings *chosen) {
    Bindings merged = *chosen;
    Bindings usual = bindings_default();
    Problem taken;
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        bindings_fill_if_empty(&merged, way, saved);
    }
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        bindings_fill_if_empty(&merged, way, &usual);
        /* There are more letters than slots, so this ends. */
        for (Key letter = KEY_A; !bindings_have_key(&merged, way); letter++) {
            bindings_set(&merged, way, 0, letter, "", &taken);
        }
    }
    return merged;
}
