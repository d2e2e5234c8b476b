#include "controller/speaker.h"

static bool is_audible(const Snake *snake) {
    return !snake->is_muted && snake->options.values[OPTION_VOLUME] > 0;
}

void speaker_play(Snake *snake, Sound sound) {
    if (is_audible(snake)) {
        int16_t samples[MAX_SOUND_SAMPLES];
        size_t count = sound_render(sound, snake->options.values[OPTION_VOLUME], samples);
        host_play_sound(snake->host, samples, count);
    }
}

void speaker_update(Snake *snake) {
    for (Sound sound; snake_view_take_sound(&snake->view, &sound);) {
        speaker_play(snake, sound);
    }
    bool is_running = snake_screen(snake) == SCREEN_PLAYING || snake_screen(snake) == SCREEN_ENDING;
    host_expect_sound(snake->host, is_running && is_audible(snake));
}
