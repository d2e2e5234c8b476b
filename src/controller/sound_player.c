#include "controller/sound_player.h"

void sound_player_play(Host *host, Sound sound, int32_t volume) {
    if (volume > 0) {
        int16_t samples[MAX_SOUND_SAMPLES];
        host_play_sound(host, samples, sound_render(sound, volume, samples));
    }
}

void sound_player_update(Host *host, SnakeView *view, int32_t volume, bool is_game_moving) {
    for (Sound sound; snake_view_take_sound(view, &sound);) {
        sound_player_play(host, sound, volume);
    }
    host_expect_sound(host, is_game_moving && volume > 0);
}
