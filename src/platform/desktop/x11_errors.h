/* Xlib ends a program at any error, even one that does not matter. */
#ifndef SNAKE_PLATFORM_DESKTOP_X11_ERRORS_H
#define SNAKE_PLATFORM_DESKTOP_X11_ERRORS_H

/* Lets a message to a window that has gone pass. Call it before SDL starts, since SDL
 * later restores the handler that it found. */
void x11_handle_errors(void);

#endif
