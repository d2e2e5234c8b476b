/* Which sounds go with what happens in a game. */
#ifndef SNAKE_VIEW_EVENT_SOUNDS_H
#define SNAKE_VIEW_EVENT_SOUNDS_H

#include "model/snake_model.h"
#include "view/sound.h"

/* The sounds that an event calls for, with bit `1 << sound` set for each. */
uint32_t sound_for_event(const SnakeModel *model, ModelEvent event);

#endif
