#include "platform/desktop/pointers.h"

enum { MOUSE = -1 };

static PointerPhase phase_of(Uint32 type) {
    if (type == SDL_MOUSEMOTION || type == SDL_FINGERMOTION) {
        return POINTER_MOVE;
    }
    return type == SDL_MOUSEBUTTONDOWN || type == SDL_FINGERDOWN ? POINTER_DOWN : POINTER_UP;
}

static void handle_finger(const SDL_TouchFingerEvent *finger, const Window *window, Snake *snake,
                          int64_t now) {
    if (SDL_GetTouchDeviceType(finger->touchId) == SDL_TOUCH_DEVICE_DIRECT) {
        Point point = {finger->x * (double)window->buffer.pixels->w,
                       finger->y * (double)window->buffer.pixels->h};
        snake_point(snake, (PointerEvent){phase_of(finger->type), point, true,
                                          (int32_t)(finger->fingerId & INT32_MAX), now});
    }
}

void pointers_handle(const SDL_Event *event, const Window *window, Snake *snake, int64_t now) {
    bool is_motion = event->type == SDL_MOUSEMOTION;
    if (event->type >= SDL_FINGERDOWN) {
        handle_finger(&event->tfinger, window, snake, now);
        return;
    }
    if ((is_motion ? event->motion.which : event->button.which) == SDL_TOUCH_MOUSEID) {
        return; /* SDL's echo of the first finger */
    }
    if (is_motion || event->button.button == SDL_BUTTON_LEFT) {
        Point point = is_motion ? window_pixel_at(window, event->motion.x, event->motion.y)
                                : window_pixel_at(window, event->button.x, event->button.y);
        snake_point(snake, (PointerEvent){phase_of(event->type), point, false, MOUSE, now});
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_RIGHT) {
        snake_interrupt(snake);
    }
}
