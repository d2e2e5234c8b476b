/* Gamepads, through SDL's game controller interface. */
#ifndef SNAKE_PLATFORM_DESKTOP_GAMEPADS_H
#define SNAKE_PLATFORM_DESKTOP_GAMEPADS_H

#include "controller/snake.h"

#include <SDL.h>

/* Starts as all zeroes. */
typedef struct {
    int count;
    SDL_GameController *open[MAX_PADS]; /* a pad keeps its number while it is plugged in */
} Gamepads;

/* Starts looking for pads. If that fails, there just are none. */
void gamepads_start(void);

/* Turns what the pads have done into SDL events. */
void gamepads_poll(void);

/* The longest that the loop may sleep between polls, in microseconds. */
int64_t gamepads_poll_interval(const Gamepads *pads, bool has_focus);

/* Passes a pad's event on to the controller, and ignores any other. */
void gamepads_handle(Gamepads *pads, const SDL_Event *event, Snake *snake);

#endif
