#include "platform/cairo/cairo_canvas.h"

#include "base/memory.h"
#include "platform/cairo/font.h"
#include "platform/cairo/shape_cache.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST_SAVE = 8 };

/* The transform and clip that canvas_save saves, in real pixels. */
typedef struct {
    Point origin;     /* where (0, 0) ends up */
    Point right;      /* where a step of (1, 0) leads */
    bool is_mirrored; /* x is negated before the rest of the transform */
    Box clip;
} State;

/* Cairo itself stays in real pixels; points are transformed on their way into `shape`. */
struct Canvas {
    cairo_t *cairo;
    Font *font; /* NULL until it is needed */
    State states[DEEPEST_SAVE];
    int depth;
    Shape shape;
    ShapeCache cache;
};

Canvas *cairo_canvas_new(void) {
    Canvas *canvas = memory_new(sizeof *canvas);
    canvas->states[0] = (State){.right = {1, 0}, .clip = {0, 0, INT16_MAX, INT16_MAX}};
    return canvas;
}

void cairo_canvas_load_font(Canvas *canvas) {
    if (canvas->font == NULL) {
        canvas->font = font_new();
    }
}

void cairo_canvas_draw_on(Canvas *canvas, cairo_surface_t *surface) {
    cairo_destroy(canvas->cairo);
    canvas->cairo = cairo_create(surface);
    shape_cache_set_target(&canvas->cache, surface);
    cairo_surface_destroy(surface);
}

void cairo_canvas_bypass_cache(Canvas *canvas) {
    shape_cache_set_target(&canvas->cache, NULL);
}

void cairo_canvas_free(Canvas *canvas) {
    cairo_destroy(canvas->cairo);
    font_free(canvas->font);
    shape_cache_free(&canvas->cache);
    free(canvas->shape.points);
    free(canvas);
}

static Point turned(Point point, Point right) {
    return (Point){point.x * right.x - point.y * right.y, point.x * right.y + point.y * right.x};
}

static Point pixel_at(const Canvas *canvas, Point point) {
    const State *state = &canvas->states[canvas->depth];
    point.x = state->is_mirrored ? -point.x : point.x;
    return point_along(state->origin, turned(point, state->right), 1);
}

static double scale_of(const Canvas *canvas) {
    return hypot(canvas->states[canvas->depth].right.x, canvas->states[canvas->depth].right.y);
}

void canvas_save(Canvas *canvas) {
    assert(canvas->depth + 1 < DEEPEST_SAVE);
    canvas->states[canvas->depth + 1] = canvas->states[canvas->depth];
    canvas->depth++;
}

void canvas_restore(Canvas *canvas) {
    canvas->depth--;
}

void canvas_transform(Canvas *canvas, Point origin, double angle, double scale) {
    State *state = &canvas->states[canvas->depth];
    state->origin = pixel_at(canvas, origin);
    angle = state->is_mirrored ? -angle : angle;
    /* A quarter turn must keep whole pixels whole. */
    double along = fabs(angle) == PI / 2 ? 0 : cos(angle);
    state->right = turned((Point){scale * along, scale * sin(angle)}, state->right);
}

void canvas_set_mirrored(Canvas *canvas, bool is_mirrored, double axis) {
    State *state = &canvas->states[canvas->depth];
    if (state->is_mirrored != is_mirrored) {
        state->origin = pixel_at(canvas, (Point){2 * axis, 0});
        state->is_mirrored = is_mirrored;
    }
}

/* Sets Cairo's clip and colour, for anything that the cache does not paint. */
static void prepare_cairo(Canvas *canvas, Colour colour) {
    Box clip = canvas->states[canvas->depth].clip;
    cairo_reset_clip(canvas->cairo);
    cairo_rectangle(canvas->cairo, clip.x, clip.y, clip.width, clip.height);
    cairo_clip(canvas->cairo);
    cairo_set_source_rgba(canvas->cairo, (colour >> 24) / 255.0, (colour >> 16 & 0xFF) / 255.0,
                          (colour >> 8 & 0xFF) / 255.0, (colour & 0xFF) / 255.0);
}

static Box visible_pixels(const Canvas *canvas, Box box) {
    Point from = pixel_at(canvas, (Point){box.x, box.y});
    Point to = pixel_at(canvas, (Point){box.x + box.width, box.y + box.height});
    return box_intersection(
        (Box){fmin(from.x, to.x), fmin(from.y, to.y), fabs(to.x - from.x), fabs(to.y - from.y)},
        canvas->states[canvas->depth].clip);
}

void canvas_clip(Canvas *canvas, Box box) {
    canvas->states[canvas->depth].clip = visible_pixels(canvas, box);
}

void canvas_fill_box(Canvas *canvas, Box box, Colour colour) {
    box = visible_pixels(canvas, box);
    if (!shape_cache_paint_box(&canvas->cache, box, colour)) {
        prepare_cairo(canvas, colour);
        cairo_rectangle(canvas->cairo, box.x, box.y, box.width, box.height);
        cairo_fill(canvas->cairo);
    }
}

/* It copies row by row, because Cairo cannot paint an image onto itself. */
void canvas_copy(Canvas *canvas, Box from, Point to) {
    cairo_surface_t *image = cairo_get_target(canvas->cairo);
    Point way = {to.x - from.x, to.y - from.y};
    Box all = {0, 0, cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    from =
        box_intersection(from, box_intersection(all, (Box){-way.x, -way.y, all.width, all.height}));
    uint32_t *pixels = (void *)cairo_image_surface_get_data(image);
    ptrdiff_t stride = cairo_image_surface_get_stride(image) / (ptrdiff_t)sizeof *pixels;
    for (int i = 0; i < from.height && from.width > 0; i++) {
        ptrdiff_t y = (ptrdiff_t)(way.y > 0 ? from.y + from.height - 1 - i : from.y + i);
        uint32_t *row = pixels + y * stride + (ptrdiff_t)from.x;
        memmove(row + (ptrdiff_t)way.y * stride + (ptrdiff_t)way.x, row,
                (size_t)from.width * sizeof *pixels);
    }
}

void canvas_move_to(Canvas *canvas, Point point) {
    shape_add(&canvas->shape, POINT_MOVE, pixel_at(canvas, point));
}

void canvas_line_to(Canvas *canvas, Point point) {
    shape_add(&canvas->shape, POINT_LINE, pixel_at(canvas, point));
}

/* Maps a point on the unit circle to the ellipse with this centre and these axes. */
static Point on_ellipse(Point centre, const Point axes[2], Point unit) {
    return point_along(point_along(centre, axes[0], unit.x), axes[1], unit.y);
}

/* Part of an ellipse, as Bézier curves of at most a quarter turn each. */
static void add_curves(Canvas *canvas, PointKind join, Point centre, const Point axes[2],
                       double from, double to) {
    int count = (int)fmax(1, ceil((to - from) / (PI / 2) - 0.001));
    double handle = 4.0 / 3 * tan((to - from) / count / 4);
    Point step = point_at_angle((to - from) / count);
    Point start = point_at_angle(from);
    shape_add(&canvas->shape, join, pixel_at(canvas, on_ellipse(centre, axes, start)));
    for (int i = 0; i < count; i++) {
        Point end = turned(start, step);
        Point curve[] = {turned(start, (Point){1, handle}), turned(end, (Point){1, -handle}), end};
        for (int j = 0; j < 3; j++) {
            shape_add(&canvas->shape, POINT_CURVE,
                      pixel_at(canvas, on_ellipse(centre, axes, curve[j])));
        }
        start = end;
    }
}

void canvas_arc(Canvas *canvas, Point centre, double radius, double from, double to) {
    add_curves(canvas, POINT_LINE, centre, (Point[]){{radius, 0}, {0, radius}}, from, to);
}

void canvas_ellipse(Canvas *canvas, Point centre, Point radii, double angle) {
    Point way = point_at_angle(angle);
    Point axes[] = {turned((Point){radii.x, 0}, way), turned((Point){0, radii.y}, way)};
    add_curves(canvas, POINT_MOVE, centre, axes, 0, 2 * PI);
}

static void draw_shape(Canvas *canvas, double line_width, Colour colour) {
    if (canvas->shape.count == 0) {
        return;
    }
    canvas->shape.line_width = line_width;
    if (!shape_cache_paint(&canvas->cache, &canvas->shape, canvas->states[canvas->depth].clip,
                           colour)) {
        prepare_cairo(canvas, colour);
        shape_draw(&canvas->shape, canvas->cairo);
    }
    canvas->shape.count = 0;
}

void canvas_fill(Canvas *canvas, Colour colour) {
    draw_shape(canvas, 0, colour);
}

void canvas_stroke(Canvas *canvas, double width, Colour colour) {
    draw_shape(canvas, width * scale_of(canvas), colour);
}

void canvas_set_language(Canvas *canvas, const char *code, bool is_right_to_left) {
    cairo_canvas_load_font(canvas);
    font_set_language(canvas->font, code, is_right_to_left);
}

/* Text is drawn as outlines, because Cairo would snap glyphs to whole pixels and space them
 * unevenly. */
void canvas_text(Canvas *canvas, const char *text, Point start, double size, Colour colour) {
    double scale = scale_of(canvas) * size / (FONT_SIZE * SUBPIXELS);
    if (canvas->states[canvas->depth].is_mirrored) {
        start.x += canvas_text_width(canvas, text, size);
    }
    Point pixel = pixel_at(canvas, start);
    pixel.y = round(pixel.y);
    cairo_canvas_load_font(canvas);
    const Shape *outline = font_outline(canvas->font, text);
    for (size_t i = 0; i < outline->count; i++) {
        ShapePoint point = outline->points[i];
        shape_add(&canvas->shape, point.kind, point_along(pixel, (Point){point.x, point.y}, scale));
    }
    canvas_fill(canvas, colour);
}

double canvas_text_width(Canvas *canvas, const char *text, double size) {
    cairo_canvas_load_font(canvas);
    return font_width(canvas->font, text) * size / FONT_SIZE;
}
