/* Gamepads, through SDL's game controller interface. SDL finds them only by polling, so they are
 * polled for a few seconds whenever the device watch reports something. */
#ifndef SNAKE_PLATFORM_DESKTOP_GAMEPADS_H
#define SNAKE_PLATFORM_DESKTOP_GAMEPADS_H

#include "controller/entry_points.h"
#include "platform/desktop/device_watch.h"

#include <SDL.h>

/* Times are in microseconds. */
typedef struct {
    int count;
    SDL_GameController *open[MAX_PADS]; /* a pad keeps its number while it is plugged in */
    int files[MAX_PADS];                /* each open pad's descriptor, for the watch; or -1 */
    const char *devices;
    DeviceWatch *watch;
    int64_t poll_until;
    bool is_watched; /* the watch will report the next event */
    bool has_focus;
} Gamepads;

/* Starts looking for pads, whose device files are in the folder `devices`. If that fails, the game
 * runs without pads. */
void gamepads_start(Gamepads *pads, const char *devices);

/* Turns what the pads have done into SDL events. */
void gamepads_poll(Gamepads *pads, bool has_focus, int64_t now);

/* The longest that the loop may sleep before the next poll, or SNAKE_NEVER. */
int64_t gamepads_poll_interval(const Gamepads *pads);

/* Passes a pad's event on to the controller, and ignores any other. */
void gamepads_handle(Gamepads *pads, const SDL_Event *event, Snake *snake);

/* Closes the pads. */
void gamepads_stop(Gamepads *pads);

#endif
