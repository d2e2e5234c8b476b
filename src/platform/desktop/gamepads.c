#include "platform/desktop/gamepads.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

/* The interval is a little longer than a frame, so polling adds no wake-ups in play. Where SDL has
 * neither udev nor inotify, it looks for new pads only every 3 s. */
enum { POLL_INTERVAL = 45000, POLLING_TIME = 4 * MICROSECONDS };

void gamepads_start(Gamepads *pads, const char *devices) {
    *pads = (Gamepads){.devices = devices, .watch = device_watch_start()};
    /* Left to itself, SDL stops sleeping once a pad is attached and polls it every millisecond. */
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

/* Returns false if the window has the focus and an open pad cannot be watched. */
static bool watch_devices(Gamepads *pads) {
    char input[PATH_MAX];
    snprintf(input, sizeof input, "%s/input", pads->devices);
    device_watch_add_folder(pads->watch, pads->devices);
    device_watch_add_folder(pads->watch, input);
    for (int number = 0; number < MAX_PADS && pads->has_focus; number++) {
        if (pads->open[number] != NULL &&
            !device_watch_add_file(pads->watch, pads->files[number])) {
            return false;
        }
    }
    return true;
}

void gamepads_poll(Gamepads *pads, bool has_focus, int64_t now) {
    if (device_watch_take_news(pads->watch)) {
        pads->poll_until = now + POLLING_TIME;
    }
    bool was_watched = pads->is_watched && now >= pads->poll_until && has_focus == pads->has_focus;
    pads->has_focus = has_focus;
    /* The watch starts before the last poll, so that no event is missed between the two. */
    pads->is_watched = was_watched || (now >= pads->poll_until && watch_devices(pads));
    if (!was_watched || pads->count > 0) {
        SDL_GameControllerUpdate();
    }
}

int64_t gamepads_poll_interval(const Gamepads *pads) {
    return pads->is_watched ? SNAKE_NEVER : POLL_INTERVAL;
}

static void press_button(int32_t pad, Uint8 pressed, Snake *snake) {
    static const Uint8 BUTTONS[] = {[PAD_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
                                    [PAD_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                    [PAD_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                    [PAD_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                    [PAD_CONFIRM] = SDL_CONTROLLER_BUTTON_A,
                                    [PAD_BACK] = SDL_CONTROLLER_BUTTON_B,
                                    [PAD_START] = SDL_CONTROLLER_BUTTON_START,
                                    [PAD_MORE] = SDL_CONTROLLER_BUTTON_Y};
    for (size_t button = 0; button < sizeof BUTTONS; button++) {
        if (BUTTONS[button] == pressed) {
            snake_press_pad(snake, pad, (PadButton)button);
        }
    }
}

/* Returns the pad's number, or MAX_PADS if it has none. For NULL it returns the first free one. */
static int32_t number_of(const Gamepads *pads, const SDL_GameController *pad) {
    int32_t number = 0;
    while (number < MAX_PADS && pads->open[number] != pad) {
        number++;
    }
    return number;
}

static void plug_in(Gamepads *pads, int device) {
    SDL_GameController *pad = SDL_GameControllerOpen(device);
    if (pad != NULL && number_of(pads, pad) == MAX_PADS && pads->count < MAX_PADS) {
        int32_t number = number_of(pads, NULL);
        const char *path = SDL_GameControllerPath(pad);
        pads->open[number] = pad;
        /* Each reader of a device gets its own copy of the events, so SDL misses none. */
        pads->files[number] = path != NULL ? open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : -1;
        pads->count++;
        pads->is_watched = false;
    }
}

static void unplug(Gamepads *pads, int32_t number) {
    if (pads->files[number] >= 0) {
        close(pads->files[number]);
    }
    SDL_GameControllerClose(pads->open[number]);
    pads->open[number] = NULL;
    pads->count--;
}

static void handle_open_pad(Gamepads *pads, int32_t number, const SDL_Event *event, Snake *snake) {
    SDL_GameController *pad = pads->open[number];
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        unplug(pads, number);
        snake_lose_pad(snake, number);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        press_button(number, event->cbutton.button, snake);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        snake_move_stick(snake, number, SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX),
                         SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY));
    }
}

void gamepads_handle(Gamepads *pads, const SDL_Event *event, Snake *snake) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        plug_in(pads, event->cdevice.which);
    } else if (event->type >= SDL_CONTROLLERAXISMOTION &&
               event->type <= SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameController *pad = SDL_GameControllerFromInstanceID(event->cdevice.which);
        if (pad != NULL && number_of(pads, pad) < MAX_PADS) {
            handle_open_pad(pads, number_of(pads, pad), event, snake);
        }
    }
}

void gamepads_stop(Gamepads *pads) {
    device_watch_stop(pads->watch);
    for (int32_t number = 0; number < MAX_PADS; number++) {
        if (pads->open[number] != NULL) {
            unplug(pads, number);
        }
    }
}
