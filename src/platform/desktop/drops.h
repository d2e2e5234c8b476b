/* Files that are dropped on the window. */
#ifndef SNAKE_PLATFORM_DESKTOP_DROPS_H
#define SNAKE_PLATFORM_DESKTOP_DROPS_H

#include "controller/snake.h"

#include <SDL.h>

/* Hands a dropped file to the controller, and releases the event's text. */
void drops_handle(const SDL_DropEvent *event, Snake *snake);

#endif
