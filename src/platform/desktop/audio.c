#include "platform/desktop/audio.h"

#include <string.h>

enum { BUFFER_SAMPLES = 1024, DRAIN_MILLISECONDS = 150 };

static void feed_device(void *context, Uint8 *stream, int bytes) {
    Audio *audio = context;
    size_t wanted = (size_t)bytes / sizeof *audio->samples;
    memset(stream, 0, (size_t)bytes);
    SDL_LockMutex(audio->mutex);
    size_t count = wanted < audio->count ? wanted : audio->count;
    memcpy(stream, audio->samples, count * sizeof *audio->samples);
    audio->count -= count;
    memmove(audio->samples, audio->samples + count, audio->count * sizeof *audio->samples);
    SDL_UnlockMutex(audio->mutex);
}

/* Returns false if it is time to stop instead. */
static bool wait_until_needed(Audio *audio) {
    SDL_LockMutex(audio->mutex);
    while (!audio->is_stopping && !audio->is_wanted && audio->count == 0) {
        SDL_CondWait(audio->has_news, audio->mutex);
    }
    bool is_needed = !audio->is_stopping;
    SDL_UnlockMutex(audio->mutex);
    return is_needed;
}

static void wait_until_quiet(Audio *audio) {
    SDL_LockMutex(audio->mutex);
    while (!audio->is_stopping && (audio->is_wanted || audio->count > 0)) {
        SDL_CondWaitTimeout(audio->has_news, audio->mutex,
                            audio->is_wanted ? SDL_MUTEX_MAXWAIT : DRAIN_MILLISECONDS);
    }
    if (!audio->is_stopping) {
        /* The device still holds the last samples. */
        SDL_CondWaitTimeout(audio->has_news, audio->mutex, DRAIN_MILLISECONDS);
    }
    SDL_UnlockMutex(audio->mutex);
}

/* The next sound, or the next game, is the time to try a device again. */
static void wait_after_failure(Audio *audio) {
    SDL_LockMutex(audio->mutex);
    audio->count = 0; /* they would come too late */
    if (!audio->is_stopping) {
        SDL_CondWait(audio->has_news, audio->mutex);
    }
    SDL_UnlockMutex(audio->mutex);
}

static void say_nothing(void) {
}

/* With no sound card, ALSA fills the terminal with errors that mean nothing to a player. */
static void hush_alsa(void) {
    void *alsa = SDL_LoadObject("libasound.so.2");
    void *found = alsa != NULL ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    int (*set_handler)(void (*)(void)) = NULL;
    memcpy(&set_handler, &found, sizeof set_handler); /* C has no cast from data to a function */
    if (set_handler != NULL) {
        set_handler(say_nothing);
    }
}

static int run_device(void *context) {
    Audio *audio = context;
    hush_alsa();
    SDL_AudioSpec format = {.freq = SAMPLE_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 1,
                            .samples = BUFFER_SAMPLES,
                            .callback = feed_device,
                            .userdata = audio};
    /* Not SDL_InitSubSystem, whose bookkeeping belongs to the main thread. A sound server's
     * connection has threads too, so it goes with the device. */
    while (wait_until_needed(audio)) {
        SDL_AudioDeviceID device =
            SDL_AudioInit(NULL) == 0 ? SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0) : 0;
        if (device != 0) {
            SDL_PauseAudioDevice(device, 0);
            wait_until_quiet(audio);
            SDL_CloseAudioDevice(device);
        }
        SDL_AudioQuit();
        if (device == 0) {
            wait_after_failure(audio);
        }
    }
    return 0;
}

static void lock(Audio *audio) {
    if (audio->mutex == NULL) {
        audio->mutex = SDL_CreateMutex();
        audio->has_news = SDL_CreateCond();
        audio->thread = SDL_CreateThread(run_device, "sound", audio);
    }
    SDL_LockMutex(audio->mutex);
}

static void unlock_with_news(Audio *audio) {
    SDL_CondSignal(audio->has_news);
    SDL_UnlockMutex(audio->mutex);
}

void audio_keep_open(Audio *audio, bool is_wanted) {
    if (is_wanted != audio->is_wanted) {
        lock(audio);
        audio->is_wanted = is_wanted;
        unlock_with_news(audio);
    }
}

void audio_play(Audio *audio, const int16_t *samples, size_t count) {
    lock(audio);
    for (size_t i = 0; i < count; i++) {
        int sum = samples[i] + (i < audio->count ? audio->samples[i] : 0);
        audio->samples[i] = (int16_t)SDL_clamp(sum, INT16_MIN, INT16_MAX);
    }
    audio->count = count > audio->count ? count : audio->count;
    unlock_with_news(audio);
}

void audio_stop(Audio *audio) {
    if (audio->mutex != NULL) {
        lock(audio);
        audio->is_stopping = true;
        unlock_with_news(audio);
        SDL_WaitThread(audio->thread, NULL);
        SDL_DestroyCond(audio->has_news);
        SDL_DestroyMutex(audio->mutex);
    }
}
