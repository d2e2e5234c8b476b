/* Works out how much of each pixel a small shape covers. FreeType, which is made for letters, does
 * that several times as fast as Cairo and as exactly. */
#ifndef SNAKE_PLATFORM_CAIRO_MASK_H
#define SNAKE_PLATFORM_CAIRO_MASK_H

#include "platform/cairo/shape.h"

#include <freetype/freetype.h>
#include <pixman.h>

/* A new image of the shape's coverage of `bounds`. */
pixman_image_t *mask_new(FT_Library freetype, const Shape *shape, Box bounds);

#endif
