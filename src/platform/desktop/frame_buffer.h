/* The pixels that the canvas draws on, and their way to the window. X11 takes them as they are,
 * which spares loading OpenGL. On Wayland SDL has no such path, so they go through a texture. */
#ifndef SNAKE_PLATFORM_DESKTOP_FRAME_BUFFER_H
#define SNAKE_PLATFORM_DESKTOP_FRAME_BUFFER_H

#include "platform/desktop/x11_image.h"

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    SDL_Window *window;
    SDL_Surface *pixels;    /* XRGB8888, one to each real pixel */
    X11Image *image;        /* X11, where it can share `pixels` */
    SDL_Surface *surface;   /* X11 otherwise: the window's own, to which `pixels` are copied */
    SDL_Renderer *renderer; /* Wayland only, as is the texture */
    SDL_Texture *texture;
} FrameBuffer;

/* Starts one with no pixels yet. Like frame_buffer_fit, it leaves the cause of a failure in SDL. */
bool frame_buffer_open(FrameBuffer *buffer, SDL_Window *window, bool is_x11);

/* Makes new pixels for the window's present size. */
bool frame_buffer_fit(FrameBuffer *buffer);

/* Puts these parts of the pixels, which must lie inside them, on the screen. */
void frame_buffer_show(FrameBuffer *buffer, const SDL_Rect *parts, int count);

/* Releases one that is open or all zeroes. Its window must still be there. */
void frame_buffer_close(FrameBuffer *buffer);

#endif
