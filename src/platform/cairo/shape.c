#include "platform/cairo/shape.h"

#include "base/memory.h"

void shape_add(Shape *shape, PointKind kind, Point pixel) {
    shape->points =
        memory_reserve(shape->points, sizeof *shape->points, shape->count + 1, &shape->capacity);
    shape->points[shape->count++] = (ShapePoint){kind, (int32_t)lrint(pixel.x * SUBPIXELS),
                                                 (int32_t)lrint(pixel.y * SUBPIXELS)};
}

void shape_take_path(Shape *shape, cairo_t *cairo) {
    static const PointKind KINDS[] = {[CAIRO_PATH_MOVE_TO] = POINT_MOVE,
                                      [CAIRO_PATH_LINE_TO] = POINT_LINE,
                                      [CAIRO_PATH_CURVE_TO] = POINT_CURVE};
    cairo_path_t *path = cairo_copy_path(cairo);
    for (int at = 0; at < path->num_data; at += path->data[at].header.length) {
        const cairo_path_data_t *step = &path->data[at];
        for (int i = 1; i < step->header.length; i++) {
            shape_add(shape, KINDS[step->header.type], (Point){step[i].point.x, step[i].point.y});
        }
    }
    cairo_path_destroy(path);
    cairo_new_path(cairo);
}

Box shape_bounds(const Shape *shape) {
    ShapePoint low = shape->points[0];
    ShapePoint high = low;
    for (size_t i = 1; i < shape->count; i++) {
        ShapePoint point = shape->points[i];
        low.x = point.x < low.x ? point.x : low.x;
        low.y = point.y < low.y ? point.y : low.y;
        high.x = point.x > high.x ? point.x : high.x;
        high.y = point.y > high.y ? point.y : high.y;
    }
    double reach = shape->line_width / 2;
    double left = floor((double)low.x / SUBPIXELS - reach);
    double top = floor((double)low.y / SUBPIXELS - reach);
    return (Box){left, top, ceil((double)high.x / SUBPIXELS + reach) - left,
                 ceil((double)high.y / SUBPIXELS + reach) - top};
}

static uint64_t stir(uint64_t hash, int64_t value) {
    hash = (hash ^ (uint64_t)value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

uint64_t shape_fingerprint(const Shape *shape, Box bounds) {
    uint64_t hash = stir(shape->count, lrint(shape->line_width * SUBPIXELS));
    hash = stir(stir(hash, (int64_t)bounds.width), (int64_t)bounds.height);
    for (size_t i = 0; i < shape->count; i++) {
        ShapePoint point = shape->points[i];
        hash = stir(hash, (point.x - (int64_t)bounds.x * SUBPIXELS) * 4 + point.kind);
        hash = stir(hash, point.y - (int64_t)bounds.y * SUBPIXELS);
    }
    return hash;
}

static Point pixel_of(ShapePoint point) {
    return (Point){(double)point.x / SUBPIXELS, (double)point.y / SUBPIXELS};
}

void shape_draw(const Shape *shape, cairo_t *cairo) {
    for (size_t i = 0; i < shape->count; i++) {
        Point point = pixel_of(shape->points[i]);
        if (shape->points[i].kind == POINT_MOVE) {
            cairo_move_to(cairo, point.x, point.y);
        } else if (shape->points[i].kind == POINT_LINE) {
            cairo_line_to(cairo, point.x, point.y);
        } else {
            Point handle = pixel_of(shape->points[++i]);
            Point end = pixel_of(shape->points[++i]);
            cairo_curve_to(cairo, point.x, point.y, handle.x, handle.y, end.x, end.y);
        }
    }
    if (shape->line_width == 0) {
        cairo_fill(cairo);
        return;
    }
    cairo_set_line_width(cairo, rint(shape->line_width * SUBPIXELS) / SUBPIXELS);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cairo);
}
