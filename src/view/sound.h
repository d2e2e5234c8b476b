/* The game's sounds, synthesized from a few notes each, and the events that they go with. */
#ifndef SNAKE_VIEW_SOUND_H
#define SNAKE_VIEW_SOUND_H

#include "model/snake_model.h"

#include <stddef.h>
#include <stdint.h>

typedef enum {
    SOUND_EAT,
    SOUND_FLY_LEFT,
    SOUND_CRASH,
    SOUND_RECORD,
    SOUND_GOLDEN_CAME,
    SOUND_GOLDEN_EATEN,
    SOUND_TICK,
    SOUND_TIME_UP,
    SOUND_FASTER,
    SOUND_STONE,
    SOUND_PORTAL,
    SOUND_HOP,
    SOUND_BUMP,
    SOUND_SHED,
    SOUND_SECOND_EATS,
    SOUND_ONE_STAR,
    SOUND_TWO_STARS,
    SOUND_THREE_STARS,
    SOUND_COUNT
} Sound;
enum { STAR_MILLISECONDS = 240 }; /* from one star's note to the next */
enum { SAMPLE_RATE = 22050, MAX_SOUND_SAMPLES = SAMPLE_RATE * 3 / 4 };

/* Writes a sound as mono samples, at a volume from 0 to 100. Returns the number of samples. */
size_t sound_render(Sound sound, int32_t volume, int16_t samples[MAX_SOUND_SAMPLES]);

/* The sounds to play for an event, with bit `1 << sound` set for each. */
uint32_t sound_for_event(const SnakeModel *model, ModelEvent event);

#endif
