/* Plays the sounds that the view asks for, at the player's volume. */
#ifndef SNAKE_CONTROLLER_SPEAKER_H
#define SNAKE_CONTROLLER_SPEAKER_H

#include "controller/state.h"

/* Plays a sound, unless the game is muted. */
void speaker_play(Snake *snake, Sound sound);

/* Plays what is waiting, and tells the host whether more may come. */
void speaker_update(Snake *snake);

#endif
