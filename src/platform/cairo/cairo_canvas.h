/* The view's canvas, drawn with Cairo. */
#ifndef SNAKE_PLATFORM_CAIRO_CAIRO_CANVAS_H
#define SNAKE_PLATFORM_CAIRO_CAIRO_CANVAS_H

#include "view/canvas.h"

#include <cairo.h>

/* A canvas with nothing to draw on yet. */
Canvas *cairo_canvas_new(void);

/* Draws on `surface` from now on, taking over the caller's reference to it. */
void cairo_canvas_draw_on(Canvas *canvas, cairo_surface_t *surface);

/* Makes Cairo paint everything on this surface, to check and to measure the shape cache. */
void cairo_canvas_bypass_cache(Canvas *canvas);

/* Releases the canvas and its surface. */
void cairo_canvas_free(Canvas *canvas);

#endif
