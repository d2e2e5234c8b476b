/* SDL's connection to the X server, for the little that SDL does not do well through it. */
#ifndef SNAKE_PLATFORM_DESKTOP_X11_CONNECTION_H
#define SNAKE_PLATFORM_DESKTOP_X11_CONNECTION_H

#include <SDL.h>

enum { NO_CONNECTION = -1 };

/* Its file descriptor, or NO_CONNECTION if the window is not X11's. */
int x11_connection(SDL_Window *window);

/* Finishes what SDL_EnableScreenSaver began. It does nothing if the window is not X11's. */
void x11_resume_screensaver(SDL_Window *window);

#endif
