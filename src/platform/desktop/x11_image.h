/* Pixels that the X server reads straight from the program's memory. SDL's window surface is such
 * an image too, but it waits for the server after every picture, so each frame wakes twice. */
#ifndef SNAKE_PLATFORM_DESKTOP_X11_IMAGE_H
#define SNAKE_PLATFORM_DESKTOP_X11_IMAGE_H

#include <SDL.h>

typedef struct X11Image X11Image;

/* An XRGB8888 image as large as the window. Returns NULL if the server cannot share one, as over a
 * network or with other colours. */
X11Image *x11_image_new(SDL_Window *window);

/* Its pixels, which last as long as it does. */
SDL_Surface *x11_image_pixels(const X11Image *image);

/* Sends these parts of it, which must lie inside it, on their way to the window. */
void x11_image_show(const X11Image *image, const SDL_Rect *parts, int count);

/* Releases it, unless it is NULL. */
void x11_image_free(X11Image *image);

#endif
