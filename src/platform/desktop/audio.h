/* The sound device. An open one wakes the process dozens of times a second, so it is open only
 * while needed; opening one can take half a second, so a thread of its own does that. With no
 * device there is silence, and each sound tries for one again. */
#ifndef SNAKE_PLATFORM_DESKTOP_AUDIO_H
#define SNAKE_PLATFORM_DESKTOP_AUDIO_H

#include "view/sound.h"

#include <SDL.h>
#include <stdbool.h>

/* Starts as all zeroes. The mutex guards the fields below it. */
typedef struct {
    SDL_Thread *thread;
    SDL_cond *has_news;
    SDL_mutex *mutex;
    bool is_wanted;
    bool is_stopping;
    size_t count; /* of the samples yet to be played */
    int16_t samples[MAX_SOUND_SAMPLES];
} Audio;

/* Keeps the device open, or lets it close once its sounds have ended. */
void audio_keep_open(Audio *audio, bool is_wanted);

/* Mixes a sound into whatever is playing. */
void audio_play(Audio *audio, const int16_t *samples, size_t count);

/* Closes the device and ends the thread. */
void audio_stop(Audio *audio);

#endif
