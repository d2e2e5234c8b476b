/* The sound device, on SDL's dummy driver. */
#include "base/memory.h"
#include "platform/desktop/audio.h"
#include "support/check.h"

enum { ENDS_A_HANG = 20000 };

static void wait_for_thread(void) {
    SDL_Event event;
    do {
        assert_true(SDL_WaitEventTimeout(&event, ENDS_A_HANG));
    } while (event.type != SDL_USEREVENT);
}

/* sdl2-compat corrupts its heap if another thread does either. */
static void only_the_main_thread_starts_and_stops_sdls_audio(void **state) {
    Audio *audio = memory_new(sizeof *audio);
    for (int sounds = 0; sounds < 2; sounds++) {
        audio_play(audio, (int16_t[]){1, 2, 3}, 3);
        assert_null(SDL_GetCurrentAudioDriver());
        audio_update(audio);
        assert_true(SDL_WasInit(SDL_INIT_AUDIO));
        wait_for_thread();
        assert_int_equal(audio->count, 0);
        assert_non_null(SDL_GetCurrentAudioDriver());
        audio_update(audio);
        assert_null(SDL_GetCurrentAudioDriver());
    }
    audio_stop(audio);
    free(audio);
}

static void a_sound_that_comes_as_the_device_closes_is_played(void **state) {
    Audio *audio = memory_new(sizeof *audio);
    for (int sounds = 0; sounds < 2; sounds++) {
        audio_play(audio, (int16_t[]){1, 2, 3}, 3);
        audio_update(audio);
        wait_for_thread();
        assert_int_equal(audio->count, 0);
    }
    audio_stop(audio);
    free(audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_main_thread_starts_and_stops_sdls_audio),
        cmocka_unit_test(a_sound_that_comes_as_the_device_closes_is_played),
    };
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_Init(SDL_INIT_EVENTS);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
