/* The mouse and the fingers on a touch screen, from SDL to the controller. */
#ifndef SNAKE_PLATFORM_DESKTOP_POINTERS_H
#define SNAKE_PLATFORM_DESKTOP_POINTERS_H

#include "platform/desktop/window.h"

/* Passes on a mouse's or a finger's event, which came at `now`. */
void pointers_handle(const SDL_Event *event, const Window *window, Snake *snake, int64_t now);

#endif
