/* Watching a replay. It runs in a model of its own, so the player's game waits untouched. */
#ifndef SNAKE_CONTROLLER_PLAYBACK_H
#define SNAKE_CONTROLLER_PLAYBACK_H

#include "controller/state.h"

enum { FASTEST_PLAYBACK = 8 };

/* Starts showing a copy of a replay that is known to be true. */
void playback_open(Snake *snake, const Replay *replay);

/* Shows the replay of a best score, or says why it cannot. */
void playback_open_kept(Snake *snake, const Score *score);

/* Starts the replay over. */
void playback_rewind(Snake *snake);

/* Doubles (+1) or halves (-1) the speed, within its limits. */
void playback_change_speed(Snake *snake, int32_t step);

/* Lets time pass in the running replay. */
void playback_advance(Snake *snake, int64_t elapsed);

/* Returns to the screen beneath, or quits if there is none. */
void playback_close(Snake *snake);

#endif
