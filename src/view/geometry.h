/* Points, boxes and easing for drawing. Angles are in radians, clockwise from the right. */
#ifndef SNAKE_VIEW_GEOMETRY_H
#define SNAKE_VIEW_GEOMETRY_H

#include "model/cell.h"

#include <math.h>

#define PI 3.14159265358979323846

typedef struct {
    double x;
    double y;
} Point;

typedef struct {
    double x;
    double y;
    double width;
    double height;
} Box;

/* Returns from + way * distance. */
static inline Point point_along(Point from, Point way, double distance) {
    return (Point){from.x + way.x * distance, from.y + way.y * distance};
}

/* The unit vector at this angle. */
static inline Point point_at_angle(double angle) {
    return (Point){cos(angle), sin(angle)};
}

/* The unit vector in this direction. */
static inline Point point_toward(Direction direction) {
    Cell step = cell_step((Cell){0, 0}, direction);
    return (Point){step.x, step.y};
}

/* The angle of a direction. */
static inline double direction_angle(Direction direction) {
    return ((int)direction - DIRECTION_RIGHT) * PI / 2;
}

/* The middle of a cell, in cells. */
static inline Point cell_centre(Cell cell) {
    return (Point){cell.x + 0.5, cell.y + 0.5};
}

/* A cell's square, in cells. */
static inline Box cell_box(Cell cell) {
    return (Box){cell.x, cell.y, 1, 1};
}

/* The square that extends `reach` from the centre on each side. */
static inline Box box_around(Point centre, double reach) {
    return (Box){centre.x - reach, centre.y - reach, 2 * reach, 2 * reach};
}

/* The middle of a box. */
static inline Point box_centre(Box box) {
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

/* The box, smaller by `margin` on every side. A negative margin makes it larger. */
static inline Box box_inset(Box box, double margin) {
    return (Box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
}

/* Whether the point is inside. */
static inline bool box_contains(Box box, Point point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

/* Whether the two are the same. */
static inline bool box_equals(Box a, Box b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

/* The smallest box that holds both. */
static inline Box box_union(Box a, Box b) {
    double x = fmin(a.x, b.x);
    double y = fmin(a.y, b.y);
    return (Box){x, y, fmax(a.x + a.width, b.x + b.width) - x,
                 fmax(a.y + a.height, b.y + b.height) - y};
}

/* The part that both share, which may be empty. */
static inline Box box_intersection(Box a, Box b) {
    double x = fmax(a.x, b.x);
    double y = fmax(a.y, b.y);
    return (Box){x, y, fmax(0, fmin(a.x + a.width, b.x + b.width) - x),
                 fmax(0, fmin(a.y + a.height, b.y + b.height) - y)};
}

/* Whether the two share any area. */
static inline bool box_overlaps(Box a, Box b) {
    Box shared = box_intersection(a, b);
    return shared.width * shared.height > 0;
}

/* Whether all of `inner` lies in `outer`. */
static inline bool box_encloses(Box outer, Box inner) {
    return inner.x >= outer.x && inner.y >= outer.y &&
           inner.x + inner.width <= outer.x + outer.width &&
           inner.y + inner.height <= outer.y + outer.height;
}

/* Converts a box to the whole pixels that it touches. The box is measured from the top left of
 * `area`, in units of `unit` pixels. */
static inline Box box_to_pixels(Box box, Box area, double unit) {
    double left = floor(box.x * unit);
    double top = floor(box.y * unit);
    return (Box){area.x + left, area.y + top, ceil((box.x + box.width) * unit) - left,
                 ceil((box.y + box.height) * unit) - top};
}

/* Converts a pixel to units of `unit` pixels, measured from the top left of `area`. */
static inline Point point_to_units(Point pixel, Box area, double unit) {
    return (Point){(pixel.x - area.x) / unit, (pixel.y - area.y) / unit};
}

/* The box, flipped left to right within an area that runs from 0 to `width`. */
static inline Box box_mirrored(Box box, double width) {
    return (Box){width - box.x - box.width, box.y, box.width, box.height};
}

/* Limits the value to the range from `low` to `high`. */
static inline double clamp(double value, double low, double high) {
    return fmin(fmax(value, low), high);
}

/* Linear interpolation: `from` when `share` is 0, and `to` when it is 1. */
static inline double mix(double from, double to, double share) {
    return from + (to - from) * share;
}

/* Rises from 0 to 1 as `progress` does, fast at first. */
static inline double ease_out(double progress) {
    double left = 1 - clamp(progress, 0, 1);
    return 1 - left * left;
}

/* Rises from 0 to 1 and falls back as `progress` goes from 0 to 1. It is 0 outside. */
static inline double swell(double progress) {
    return progress > 0 && progress < 1 ? sin(PI * progress) : 0;
}

#endif
