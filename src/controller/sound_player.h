/* Plays the view's sounds through the host. */
#ifndef SNAKE_CONTROLLER_SOUND_PLAYER_H
#define SNAKE_CONTROLLER_SOUND_PLAYER_H

#include "controller/host.h"
#include "view/snake_view.h"

/* Plays a sound at a volume from 0 to 100. */
void sound_player_play(Host *host, Sound sound, int32_t volume);

/* Plays the sounds that the view has queued, and tells the host whether more may come. Returns one
 * bit for each Sound that was queued, even at volume 0. */
uint32_t sound_player_update(Host *host, SnakeView *view, int32_t volume, bool is_game_moving);

/* Vibrates the device if those sounds include a catch or a crash. */
void sound_player_buzz(Host *host, uint32_t sounds);

#endif
