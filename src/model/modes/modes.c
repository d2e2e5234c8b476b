#include "model/modes/modes.h"

#include <stddef.h>

const ModeType CLASSIC_MODE = {0};

const ModeType *mode_of(const Rules *rules) {
    static const ModeType *const TYPES[MODE_COUNT] = {
#define MODE(id, ...) &id##_MODE,
#include "model/modes/mode_rows.h"
#undef MODE
    };
    return TYPES[rules->mode];
}

void mode_after_landing(const Playfield *field, Fly *fly) {
    const ModeType *mode = mode_of(field->rules);
    if (mode->after_landing != NULL) {
        mode->after_landing(field, fly);
    }
}

void mode_after_meal(const Playfield *field, const Fly *meal) {
    const ModeType *mode = mode_of(field->rules);
    if (mode->after_meal != NULL) {
        mode->after_meal(field, meal);
    }
}

void mode_after_move(const Playfield *field) {
    const ModeType *mode = mode_of(field->rules);
    if (mode->after_move != NULL) {
        mode->after_move(field);
    }
}

void mode_after_frame(const Playfield *field) {
    const ModeType *mode = mode_of(field->rules);
    if (mode->after_frame != NULL) {
        mode->after_frame(field);
    }
}

bool mode_spares_snake(const Playfield *field) {
    const ModeType *mode = mode_of(field->rules);
    return mode->spares_snake != NULL && mode->spares_snake(field);
}
