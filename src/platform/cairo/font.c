#include "platform/cairo/font.h"

#include "base/memory.h"

#include <pango/pangocairo.h>
#include <stdlib.h>

enum { MOST_LINES = 24 };

typedef struct {
    double width;
    Shape outline; /* with no points until it is first drawn */
} Line;

struct Font {
    PangoLayout *layout;
    cairo_t *tracer;   /* on a surface with no edges, since Cairo leaves out letters beyond them */
    GHashTable *lines; /* by their text */
};

static PangoContext *new_context(void) {
    PangoFontMap *fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_round_glyph_positions(context, FALSE);
    cairo_font_options_destroy(options);
    g_object_unref(fonts);
    return context;
}

static void free_line(void *line) {
    free(((Line *)line)->outline.points);
    free(line);
}

Font *font_new(void) {
    Font *font = memory_new(sizeof *font);
    PangoContext *context = new_context();
    PangoFontDescription *face = pango_font_description_from_string("Quicksand, sans-serif Bold");
    cairo_surface_t *nowhere = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    *font = (Font){pango_layout_new(context), cairo_create(nowhere),
                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_line)};
    pango_font_description_set_absolute_size(face, FONT_SIZE * PANGO_SCALE);
    pango_layout_set_font_description(font->layout, face);
    font_outline(font, "Score"); /* Pango would otherwise put off the slow part */
    cairo_surface_destroy(nowhere);
    pango_font_description_free(face);
    g_object_unref(context);
    return font;
}

static PangoLayoutLine *lay_out(PangoLayout *layout, const char *text) {
    if (g_strcmp0(text, pango_layout_get_text(layout)) != 0) {
        pango_layout_set_text(layout, text, -1);
    }
    return pango_layout_get_line_readonly(layout, 0);
}

static Line *line_of(Font *font, const char *text) {
    Line *line = g_hash_table_lookup(font->lines, text);
    if (line == NULL) {
        if (g_hash_table_size(font->lines) == MOST_LINES) {
            g_hash_table_remove_all(font->lines);
        }
        PangoRectangle extents;
        pango_layout_line_get_extents(lay_out(font->layout, text), NULL, &extents);
        line = memory_new(sizeof *line);
        line->width = (double)extents.width / PANGO_SCALE;
        g_hash_table_insert(font->lines, g_strdup(text), line);
    }
    return line;
}

double font_width(Font *font, const char *text) {
    return line_of(font, text)->width;
}

const Shape *font_outline(Font *font, const char *text) {
    Line *line = line_of(font, text);
    if (line->outline.count == 0) {
        cairo_move_to(font->tracer, 0, 0);
        pango_cairo_layout_line_path(font->tracer, lay_out(font->layout, text));
        shape_take_path(&line->outline, font->tracer);
    }
    return &line->outline;
}

void font_free(Font *font) {
    if (font != NULL) {
        g_hash_table_destroy(font->lines);
        cairo_destroy(font->tracer);
        g_object_unref(font->layout);
        free(font);
    }
}
