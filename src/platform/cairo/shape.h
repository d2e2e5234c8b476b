/* A path in real pixels. It is stored outside Cairo so that the cache can recognise a repeated
 * shape. */
#ifndef SNAKE_PLATFORM_CAIRO_SHAPE_H
#define SNAKE_PLATFORM_CAIRO_SHAPE_H

#include "view/geometry.h"

#include <cairo.h>
#include <stddef.h>

enum { SUBPIXELS = 256 };

/* A curve takes three points in a row. */
typedef enum { POINT_MOVE, POINT_LINE, POINT_CURVE } PointKind;

typedef struct {
    PointKind kind;
    int32_t x; /* in 256ths of a pixel, as Cairo has them */
    int32_t y;
} ShapePoint;

/* Starts as all zeroes. */
typedef struct {
    ShapePoint *points;
    size_t count;
    size_t capacity;
    double line_width; /* or 0 for a filled shape */
} Shape;

/* Appends a point. */
void shape_add(Shape *shape, PointKind kind, Point pixel);

/* Moves Cairo's current path into the shape. */
void shape_take_path(Shape *shape, cairo_t *cairo);

/* The box of whole pixels that the shape may touch. The shape must not be empty. */
Box shape_bounds(const Shape *shape);

/* A hash that is equal for shapes that differ only by a shift of whole pixels. */
uint64_t shape_fingerprint(const Shape *shape, Box bounds);

/* Fills or strokes the shape with Cairo's current source. */
void shape_draw(const Shape *shape, cairo_t *cairo);

#endif
