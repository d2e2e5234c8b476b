#include "platform/desktop/gamepads.h"

enum { PAD_POLL = 40000, HOT_PLUG_POLL = 2000000 };

void gamepads_start(void) {
    /* Left to itself, SDL stops sleeping once a pad is attached and polls it every millisecond. */
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void gamepads_poll(void) {
    SDL_GameControllerUpdate();
}

int64_t gamepads_poll_interval(const Gamepads *pads, bool has_focus) {
    return pads->count > 0 && has_focus ? PAD_POLL : HOT_PLUG_POLL;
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

/* MAX_PADS if it has none. NULL has the first number that is free. */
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
        pads->open[number_of(pads, NULL)] = pad;
        pads->count++;
    }
}

static void handle_open_pad(Gamepads *pads, int32_t number, const SDL_Event *event, Snake *snake) {
    SDL_GameController *pad = pads->open[number];
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(pad);
        pads->open[number] = NULL;
        pads->count--;
        snake_lose_pad(snake);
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
