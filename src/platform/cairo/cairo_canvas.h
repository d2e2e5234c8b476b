/* The view's canvas, drawn with Cairo. */
#ifndef SNAKE_PLATFORM_CAIRO_CAIRO_CANVAS_H
#define SNAKE_PLATFORM_CAIRO_CAIRO_CANVAS_H

#include "view/canvas.h"

#include <cairo.h>

/* A canvas with nothing to draw on yet. */
Canvas *cairo_canvas_new(void);

/* Loads the font, which is slow. Otherwise it is loaded when text is first drawn. Another thread
 * may call cairo_canvas_draw_on meanwhile. */
void cairo_canvas_load_font(Canvas *canvas);

/* Draws on `surface` from now on, taking over the caller's reference to it. */
void cairo_canvas_draw_on(Canvas *canvas, cairo_surface_t *surface);

/* Turns off the shape cache for this surface, so that tests can check and measure the cache. */
void cairo_canvas_bypass_cache(Canvas *canvas);

/* Releases the canvas and its surface. */
void cairo_canvas_free(Canvas *canvas);

#endif
