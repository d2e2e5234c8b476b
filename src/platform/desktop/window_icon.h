/* The picture that stands for the window in a task bar. */
#ifndef SNAKE_PLATFORM_DESKTOP_WINDOW_ICON_H
#define SNAKE_PLATFORM_DESKTOP_WINDOW_ICON_H

#include <SDL.h>

/* Draws the game's icon and gives it to the window. */
void window_icon_set(SDL_Window *window);

#endif
