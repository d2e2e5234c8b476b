/* Paints small shapes onto an image from cached masks. Cairo spends most of a frame working out
 * which pixels a shape covers, and a moving snake shows the same few shapes in cell after cell.
 * The masks are painted with pixman, Cairo's own compositor, which is faster than Cairo. */
#ifndef SNAKE_PLATFORM_CAIRO_SHAPE_CACHE_H
#define SNAKE_PLATFORM_CAIRO_SHAPE_CACHE_H

#include "platform/cairo/shape.h"
#include "view/canvas.h"

#include <pixman.h>

enum { SHAPE_CACHE_SLOTS = 4096 };

typedef struct {
    uint64_t fingerprint;
    pixman_image_t *mask;
} CachedShape;

/* Starts as all zeroes. */
typedef struct {
    pixman_image_t *target; /* NULL unless it is an image */
    CachedShape slots[SHAPE_CACHE_SLOTS];
    int bytes;
} ShapeCache;

/* Sets the surface to paint on. NULL turns the cache off. */
void shape_cache_set_target(ShapeCache *cache, cairo_surface_t *surface);

/* Paints the part of a shape that is inside `clip`, the same whether or not it was cached.
 * Returns false, having done nothing, if both the shape and the clip are large, or if the target
 * is not an image. */
bool shape_cache_paint(ShapeCache *cache, const Shape *shape, Box clip, Colour colour);

/* Paints a box that is opaque and aligned to whole pixels. Returns false, having done nothing, for
 * any other box or if the target is not an image. */
bool shape_cache_paint_box(ShapeCache *cache, Box box, Colour colour);

/* Releases the masks and the target. */
void shape_cache_free(ShapeCache *cache);

#endif
