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

static void lock(Audio *audio) {
    if (audio->mutex == NULL) {
        audio->mutex = SDL_CreateMutex();
        audio->has_news = SDL_CreateCond();
    }
    SDL_LockMutex(audio->mutex);
}

static void unlock_with_news(Audio *audio) {
    SDL_CondSignal(audio->has_news);
    SDL_UnlockMutex(audio->mutex);
}

/* The thread's function. It returns whether the device opened. */
static int run_device(void *context) {
    Audio *audio = context;
    SDL_AudioSpec format = {.freq = SAMPLE_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 1,
                            .samples = BUFFER_SAMPLES,
                            .callback = feed_device,
                            .userdata = audio};
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    if (device != 0) {
        SDL_PauseAudioDevice(device, 0);
        wait_until_quiet(audio);
        SDL_CloseAudioDevice(device);
    }
    SDL_LockMutex(audio->mutex);
    audio->has_thread_ended = true;
    SDL_UnlockMutex(audio->mutex);
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    return device != 0;
}

void audio_keep_open(Audio *audio, bool is_wanted) {
    if (is_wanted != audio->is_wanted) {
        lock(audio);
        audio->is_wanted = is_wanted;
        audio->has_request |= is_wanted;
        audio->has_no_driver = false;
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
    audio->has_request = true;
    unlock_with_news(audio);
}

static void join_ended_thread(Audio *audio) {
    lock(audio);
    bool has_ended = audio->has_thread_ended;
    audio->has_thread_ended = false;
    SDL_UnlockMutex(audio->mutex);
    if (has_ended) {
        int has_opened = 0;
        SDL_WaitThread(audio->thread, &has_opened);
        audio->thread = NULL;
        if (has_opened) {
            /* A sound or a game may have begun while the device was closing. */
            audio->has_request = audio->is_wanted || audio->count > 0;
        } else {
            audio->count = 0; /* drop the samples, which would be played too late */
        }
    }
}

static void start_thread(Audio *audio) {
    if (!audio->has_subsystem && !audio->has_no_driver) {
        hush_alsa();
        audio->has_subsystem = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        audio->has_no_driver = !audio->has_subsystem;
    }
    if (audio->has_subsystem) {
        audio->thread = SDL_CreateThread(run_device, "sound", audio);
    } else {
        audio->count = 0;
    }
}

/* SDL's audio has threads of its own, which would wake an idle game. */
static void stop_subsystem(Audio *audio) {
    if (audio->has_subsystem) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        audio->has_subsystem = false;
    }
}

void audio_update(Audio *audio) {
    join_ended_thread(audio);
    if (audio->thread == NULL && audio->has_request) {
        start_thread(audio);
    } else if (audio->thread == NULL && !audio->is_wanted) {
        stop_subsystem(audio);
    }
    audio->has_request = false;
}

void audio_stop(Audio *audio) {
    lock(audio);
    audio->is_stopping = true;
    unlock_with_news(audio);
    SDL_WaitThread(audio->thread, NULL);
    stop_subsystem(audio);
    SDL_DestroyCond(audio->has_news);
    SDL_DestroyMutex(audio->mutex);
}
