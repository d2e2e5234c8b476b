/* The functions through which the model calls its mode's hooks. mode_type.h explains each hook. */
#ifndef SNAKE_MODEL_MODES_MODES_H
#define SNAKE_MODEL_MODES_MODES_H

#include "model/modes/mode_type.h"

/* The mode that these rules ask for. */
const ModeType *mode_of(const Rules *rules);

/* Each of these calls the hook of the same name, if the mode has it. */
void mode_after_landing(const Playfield *field, Fly *fly);
void mode_after_meal(const Playfield *field, const Fly *meal);
void mode_after_move(const Playfield *field);
void mode_after_frame(const Playfield *field);
bool mode_spares_snake(const Playfield *field);

#endif
