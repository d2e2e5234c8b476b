#include "controller/sound_player.h"

void sound_player_play(Host *host, Sound sound, int32_t volume) {
    if (volume > 0) {
        int16_t samples[MAX_SOUND_SAMPLES];
        host_play_sound(host, samples, sound_render(sound, volume, samples));
    }
}

uint32_t sound_player_update(Host *host, SnakeView *view, int32_t volume, bool is_game_moving) {
    uint32_t sounds = 0;
    for (Sound sound; snake_view_take_sound(view, &sound);) {
        sound_player_play(host, sound, volume);
        sounds |= 1U << sound;
    }
    host_expect_sound(host, is_game_moving && volume > 0);
    return sounds;
}

void sound_player_buzz(Host *host, uint32_t sounds) {
    enum { CATCH_MILLISECONDS = 15, CRASH_MILLISECONDS = 90 };
    if ((sounds & 1U << SOUND_CRASH) != 0) {
        host_buzz(host, CRASH_MILLISECONDS);
    } else if ((sounds & (1U << SOUND_EAT | 1U << SOUND_GOLDEN_EATEN)) != 0) {
        host_buzz(host, CATCH_MILLISECONDS);
    }
}
