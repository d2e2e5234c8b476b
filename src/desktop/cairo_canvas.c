#include "desktop/cairo_canvas.h"

#include "records/memory.h"

#include <pango/pangocairo.h>
#include <stdlib.h>

/* Text is laid out at one size and scaled, so that it measures the same at any size. */
enum { LAYOUT_SIZE = 64 };

struct Canvas {
    cairo_t *cairo;
    PangoLayout *layout;
};

Canvas *cairo_canvas_new(void) {
    return memory_new(sizeof(Canvas));
}

static PangoContext *new_text_context(void) {
    PangoFontMap *fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_round_glyph_positions(context, FALSE);
    cairo_font_options_destroy(options);
    g_object_unref(fonts);
    return context;
}

void cairo_canvas_load_font(Canvas *canvas) {
    if (canvas->layout != NULL) {
        return;
    }
    PangoContext *context = new_text_context();
    PangoFontDescription *font = pango_font_description_from_string("Quicksand, sans-serif Bold");
    pango_font_description_set_absolute_size(font, LAYOUT_SIZE * PANGO_SCALE);
    canvas->layout = pango_layout_new(context);
    pango_layout_set_font_description(canvas->layout, font);
    pango_layout_set_text(canvas->layout, "Snake", -1);
    pango_layout_get_line_count(canvas->layout);
    pango_font_description_free(font);
    g_object_unref(context);
}

void cairo_canvas_draw_on(Canvas *canvas, cairo_surface_t *surface) {
    cairo_destroy(canvas->cairo);
    canvas->cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_set_line_cap(canvas->cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(canvas->cairo, CAIRO_LINE_JOIN_ROUND);
}

void cairo_canvas_free(Canvas *canvas) {
    cairo_destroy(canvas->cairo);
    if (canvas->layout != NULL) {
        g_object_unref(canvas->layout);
    }
    free(canvas);
}

static void set_colour(Canvas *canvas, Colour colour) {
    cairo_set_source_rgba(canvas->cairo, (colour >> 24) / 255.0, (colour >> 16 & 0xFF) / 255.0,
                          (colour >> 8 & 0xFF) / 255.0, (colour & 0xFF) / 255.0);
}

void canvas_save(Canvas *canvas) {
    cairo_save(canvas->cairo);
}

void canvas_restore(Canvas *canvas) {
    cairo_restore(canvas->cairo);
}

void canvas_transform(Canvas *canvas, Point origin, double angle, double scale) {
    Point x_axis = point_along((Point){0, 0}, point_at_angle(angle), scale);
    cairo_transform(canvas->cairo,
                    &(cairo_matrix_t){x_axis.x, x_axis.y, -x_axis.y, x_axis.x, origin.x, origin.y});
}

void canvas_clip(Canvas *canvas, Box box) {
    cairo_rectangle(canvas->cairo, box.x, box.y, box.width, box.height);
    cairo_clip(canvas->cairo);
}

void canvas_fill_box(Canvas *canvas, Box box, Colour colour) {
    cairo_rectangle(canvas->cairo, box.x, box.y, box.width, box.height);
    canvas_fill(canvas, colour);
}

void canvas_move_to(Canvas *canvas, Point point) {
    cairo_move_to(canvas->cairo, point.x, point.y);
}

void canvas_line_to(Canvas *canvas, Point point) {
    cairo_line_to(canvas->cairo, point.x, point.y);
}

void canvas_arc(Canvas *canvas, Point centre, double radius, double from, double to) {
    cairo_arc(canvas->cairo, centre.x, centre.y, radius, from, to);
}

void canvas_ellipse(Canvas *canvas, Point centre, Point radii, double angle) {
    /* Four Bézier curves, which unlike a scaled arc work for a radius of 0. */
    const double handle = 0.5523;
    Point way = point_at_angle(angle);
    Point from = {way.x * radii.x, way.y * radii.x};
    Point to = {-way.y * radii.y, way.x * radii.y};
    canvas_move_to(canvas, point_along(centre, from, 1));
    for (int quarter = 0; quarter < 4; quarter++) {
        Point first = point_along(point_along(centre, from, 1), to, handle);
        Point end = point_along(centre, to, 1);
        Point second = point_along(end, from, handle);
        cairo_curve_to(canvas->cairo, first.x, first.y, second.x, second.y, end.x, end.y);
        Point next = {-from.x, -from.y};
        from = to;
        to = next;
    }
}

void canvas_fill(Canvas *canvas, Colour colour) {
    set_colour(canvas, colour);
    cairo_fill(canvas->cairo);
}

void canvas_stroke(Canvas *canvas, double width, Colour colour) {
    set_colour(canvas, colour);
    cairo_set_line_width(canvas->cairo, width);
    cairo_stroke(canvas->cairo);
}

static PangoLayoutLine *lay_out(Canvas *canvas, const char *text) {
    cairo_canvas_load_font(canvas);
    if (g_strcmp0(text, pango_layout_get_text(canvas->layout)) != 0) {
        pango_layout_set_text(canvas->layout, text, -1);
    }
    return pango_layout_get_line_readonly(canvas->layout, 0);
}

void canvas_text(Canvas *canvas, const char *text, Point start, double size, Colour colour) {
    if (size <= 0) {
        return; /* a scale of 0 would put Cairo into an error state for good */
    }
    canvas_save(canvas);
    canvas_transform(canvas, start, 0, size / LAYOUT_SIZE);
    set_colour(canvas, colour);
    cairo_move_to(canvas->cairo, 0, 0);
    pango_cairo_layout_line_path(canvas->cairo, lay_out(canvas, text));
    cairo_fill(canvas->cairo);
    canvas_restore(canvas);
}

double canvas_text_width(Canvas *canvas, const char *text, double size) {
    PangoRectangle extents;
    pango_layout_line_get_extents(lay_out(canvas, text), NULL, &extents);
    return extents.width * size / (LAYOUT_SIZE * PANGO_SCALE);
}
