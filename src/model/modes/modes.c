#include "model/modes/modes.h"

#include <stddef.h>

const ModeType *mode_of(const Rules *rules) {
    static const ModeType CLASSIC_MODE = {0};
    static const ModeType *const TYPES[MODE_COUNT] = {
        [MODE_CLASSIC] = &CLASSIC_MODE,  [MODE_RUSH] = &RUSH_MODE,
        [MODE_FRENZY] = &FRENZY_MODE,    [MODE_STONES] = &STONES_MODE,
        [MODE_PORTALS] = &PORTALS_MODE,  [MODE_RESTLESS] = &RESTLESS_MODE,
        [MODE_PEACEFUL] = &PEACEFUL_MODE};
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
