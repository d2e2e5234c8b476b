#include "platform/desktop/gamepads.h"

enum { PAD_POLL = 40000, HOT_PLUG_POLL = 2000000, STICK_DRIFT = 8000 };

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

static void press_button(Uint8 pressed, Snake *snake) {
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
            snake_press_pad(snake, (PadButton)button);
        }
    }
}

static void move_stick(Gamepads *pads, const SDL_ControllerAxisEvent *event, Snake *snake) {
    if (event->axis != SDL_CONTROLLER_AXIS_LEFTX && event->axis != SDL_CONTROLLER_AXIS_LEFTY) {
        return;
    }
    if (event->which != pads->steering_pad) {
        if (abs(event->value) <= STICK_DRIFT) {
            return; /* a second pad, lying on the table */
        }
        *pads = (Gamepads){.count = pads->count, .steering_pad = event->which};
    }
    *(event->axis == SDL_CONTROLLER_AXIS_LEFTX ? &pads->stick_x : &pads->stick_y) = event->value;
    snake_move_stick(snake, pads->stick_x, pads->stick_y);
}

void gamepads_handle(Gamepads *pads, const SDL_Event *event, Snake *snake) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        pads->count += SDL_GameControllerOpen(event->cdevice.which) != NULL;
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameController *pad = SDL_GameControllerFromInstanceID(event->cdevice.which);
        if (pad != NULL) {
            SDL_GameControllerClose(pad);
            *pads = (Gamepads){.count = pads->count - 1};
            snake_lose_pad(snake);
        }
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        press_button(event->cbutton.button, snake);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        move_stick(pads, &event->caxis, snake);
    }
}
