/* Passes SDL's keyboard, mouse, touch and file drop events to the controller. */
#ifndef SNAKE_PLATFORM_DESKTOP_INPUT_H
#define SNAKE_PLATFORM_DESKTOP_INPUT_H

#include "platform/desktop/window.h"

/* Handles one such event, which arrived at `now`, and ignores any other kind. */
void input_handle(const SDL_Event *event, const Window *window, Snake *snake, int64_t now);

#endif
