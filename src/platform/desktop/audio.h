/* The sound device. An open device wakes the process dozens of times a second, so it is open only
 * while needed. Opening it can take half a second, so a thread does that. SDL allows only the main
 * thread to start and stop its audio subsystem, and audio_update does that. Without a device the
 * game is silent, and each sound tries to open one again. */
#ifndef SNAKE_PLATFORM_DESKTOP_AUDIO_H
#define SNAKE_PLATFORM_DESKTOP_AUDIO_H

#include "view/sound.h"

#include <SDL.h>
#include <stdbool.h>

/* Starts as all zeroes. Call its functions from the main thread only. */
typedef struct {
    bool has_request;   /* the device has been asked for since the last audio_update */
    bool has_subsystem; /* SDL's audio is started */
    bool has_no_driver; /* starting SDL's audio failed during this game */
    SDL_Thread *thread; /* the thread that holds the device open, or NULL */
    SDL_cond *has_news;
    SDL_mutex *mutex; /* guards the fields below */
    bool is_wanted;
    bool is_stopping;
    bool has_thread_ended;
    size_t count; /* how many samples are still to be played */
    int16_t samples[MAX_SOUND_SAMPLES];
} Audio;

/* Keeps the device open, or lets it close once its sounds have ended. */
void audio_keep_open(Audio *audio, bool is_wanted);

/* Mixes a sound into whatever is playing. */
void audio_play(Audio *audio, const int16_t *samples, size_t count);

/* Starts or stops SDL's audio as needed, which can be slow. Call it before the event loop sleeps.
 * The thread wakes the loop when there is more to do. */
void audio_update(Audio *audio);

/* Closes the device and ends the thread. */
void audio_stop(Audio *audio);

#endif
