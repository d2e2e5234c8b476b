#include "records/key_script.h"

#include "base/memory.h"
#include "options/keys.h"

#include <stdlib.h>

void key_script_add(KeyScript *script, int32_t frame, Direction key) {
    script->presses = memory_reserve(script->presses, sizeof *script->presses, script->count + 1,
                                     &script->capacity);
    script->presses[script->count] = (ScriptedKey){frame, (int32_t)script->count, key};
    script->count++;
}

const char *key_script_name(Direction key) {
    return key == CANCEL_KEY ? "cancel" : DIRECTION_NAMES[key];
}

bool key_script_add_text(KeyScript *script, Span text) {
    uint32_t frame = 0;
    Direction key = CANCEL_KEY;
    if (!span_to_number(span_take_until(&text, ':'), 1, INT32_MAX, &frame) ||
        !(span_is(text, key_script_name(CANCEL_KEY)) || direction_from_name(text, &key))) {
        return false;
    }
    key_script_add(script, (int32_t)frame, key);
    return true;
}

void key_script_drop_last(KeyScript *script, size_t count) {
    script->count -= count;
}

static int compare_presses(const void *first, const void *second) {
    const ScriptedKey *a = first;
    const ScriptedKey *b = second;
    return a->frame != b->frame ? a->frame - b->frame : a->order - b->order;
}

void key_script_sort(KeyScript *script) {
    if (script->count > 0) {
        qsort(script->presses, script->count, sizeof *script->presses, compare_presses);
    }
}

KeyScript key_script_copy(const KeyScript *script) {
    KeyScript copy = {0};
    for (size_t i = 0; i < script->count; i++) {
        key_script_add(&copy, script->presses[i].frame, script->presses[i].key);
    }
    return copy;
}

void key_script_free(KeyScript *script) {
    free(script->presses);
    *script = (KeyScript){0};
}

static void press_due_keys(SnakeModel *model, int player, const KeyScript *script, size_t *next) {
    while (*next < script->count && script->presses[*next].frame <= model->frame + 1) {
        Direction key = script->presses[(*next)++].key;
        if (key == CANCEL_KEY) {
            snake_model_cancel_turns(model, player);
        } else {
            snake_model_steer(model, player, key);
        }
    }
}

static void steer(void *context, SnakeModel *model) {
    KeyPlayer *keys = context;
    for (int player = 0; player < model->player_count; player++) {
        press_due_keys(model, player, &keys->scripts[player], &keys->next[player]);
    }
    if (keys->retiring_frame == model->frame + 1) {
        snake_model_retire(model);
    }
}

Pilot key_script_pilot(KeyPlayer *keys) {
    return (Pilot){steer, keys};
}
