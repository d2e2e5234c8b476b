/* Remembers the pixels that small shapes cover. Working those out is most of what Cairo spends on
 * a picture, and a gliding snake shows the same few shapes in cell after cell. */
#ifndef SNAKE_CAIRO_SHAPE_CACHE_H
#define SNAKE_CAIRO_SHAPE_CACHE_H

#include "cairo/shape.h"

enum { SHAPE_CACHE_SLOTS = 2048 };

/* Starts as all zeroes. */
typedef struct {
    struct {
        uint64_t fingerprint;
        cairo_surface_t *mask;
    } slots[SHAPE_CACHE_SLOTS];
    int bytes;
} ShapeCache;

/* Draws as shape_draw does, onto an image. The pixels are the same whether or not it was cached. */
void shape_cache_draw(ShapeCache *cache, const Shape *shape, cairo_t *cairo);

/* Forgets every shape. */
void shape_cache_clear(ShapeCache *cache);

#endif
