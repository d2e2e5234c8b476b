/* The pixels that the canvas draws on, and how they reach the window. On X11 they go through
 * SDL's window surface, which avoids loading OpenGL. Elsewhere they go through a texture, because
 * before SDL 2.28 the window surface has too few pixels for HiDPI. */
#ifndef SNAKE_PLATFORM_DESKTOP_FRAME_BUFFER_H
#define SNAKE_PLATFORM_DESKTOP_FRAME_BUFFER_H

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    SDL_Window *window;
    SDL_Surface *pixels;    /* XRGB8888, one for each real pixel */
    SDL_Surface *surface;   /* the window's own, on X11 only */
    SDL_Renderer *renderer; /* used with `texture` everywhere but on X11 */
    SDL_Texture *texture;
} FrameBuffer;

/* Opens a buffer with no pixels yet. On failure, SDL_GetError has the cause. */
bool frame_buffer_open(FrameBuffer *buffer, SDL_Window *window, bool is_x11);

/* Makes new pixels for the window's current size. On failure, SDL_GetError has the cause. */
bool frame_buffer_fit(FrameBuffer *buffer);

/* Copies these rectangles to the screen. They must lie inside `pixels`. */
void frame_buffer_show(FrameBuffer *buffer, const SDL_Rect *parts, int count);

/* Releases a buffer that is open or all zeroes. Its window must still exist. */
void frame_buffer_close(FrameBuffer *buffer);

#endif
