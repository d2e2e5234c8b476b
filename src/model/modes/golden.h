/* Golden flies, which Rush and Frenzy share. They are rare, leave sooner and score more. */
#ifndef SNAKE_MODEL_MODES_GOLDEN_H
#define SNAKE_MODEL_MODES_GOLDEN_H

#include "model/modes/mode_type.h"

/* Gives a fly that has just landed its chance to be golden. */
void golden_try_luck(const Playfield *field, Fly *fly);

/* Scores the extra points, if the meal was golden. */
void golden_reward(const Playfield *field, const Fly *meal);

#endif
