#include "platform/cairo/font.h"

#include "base/memory.h"

#include <pango/pangocairo.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 128 };

typedef struct {
    double width;
    Shape outline; /* empty until the line is first drawn */
} Line;

struct Font {
    cairo_t *tracer; /* on an unbounded surface, because Cairo skips letters outside the edges */
    PangoLayout *layout;
    PangoLanguage *language;
    GHashTable *lines; /* by their text */
};

static void free_line(void *line) {
    free(((Line *)line)->outline.points);
    free(line);
}

/* Hinting fits letters to the pixels of one size, and this text is scaled afterwards. */
static void turn_off_hinting(PangoContext *context) {
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_round_glyph_positions(context, FALSE);
    cairo_font_options_destroy(options);
}

static PangoLayout *new_layout(void) {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    turn_off_hinting(context);
    PangoLayout *layout = pango_layout_new(context);
    pango_layout_set_auto_dir(layout, FALSE);
    g_object_unref(context);
    return layout;
}

Font *font_new(void) {
    cairo_surface_t *unbounded = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    Font *font = memory_new(sizeof *font);
    font->tracer = cairo_create(unbounded);
    font->layout = new_layout();
    font->lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_line);
    cairo_surface_destroy(unbounded);
    font_set_language(font, "en", false);
    font_outline(font, "Snake"); /* Pango does its slow work for the first line */
    return font;
}

#define FAMILIES(region)                                                                           \
    "Quicksand, Noto Sans, Noto Sans Arabic, Noto Sans CJK " region ", sans-serif Bold"

void font_set_language(Font *font, const char *code, bool is_right_to_left) {
    if (font->language == pango_language_from_string(code)) {
        return;
    }
    font->language = pango_language_from_string(code);
    PangoContext *context = pango_layout_get_context(font->layout);
    pango_context_set_language(context, font->language);
    pango_context_set_base_dir(context,
                               is_right_to_left ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
    PangoFontDescription *face = pango_font_description_from_string(
        strcmp(code, "zh") == 0 ? FAMILIES("SC") : FAMILIES("JP"));
    pango_font_description_set_absolute_size(face, FONT_SIZE * PANGO_SCALE);
    pango_layout_set_font_description(font->layout, face);
    pango_font_description_free(face);
    g_hash_table_remove_all(font->lines);
}

static PangoLayoutLine *lay_out(Font *font, const char *text) {
    pango_layout_set_text(font->layout, text, -1);
    return pango_layout_get_line_readonly(font->layout, 0);
}

static Line *line_of(Font *font, const char *text) {
    Line *line = g_hash_table_lookup(font->lines, text);
    if (line == NULL) {
        if (g_hash_table_size(font->lines) == MOST_LINES) {
            g_hash_table_remove_all(font->lines);
        }
        PangoRectangle extents;
        pango_layout_line_get_extents(lay_out(font, text), NULL, &extents);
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
        pango_cairo_layout_line_path(font->tracer, lay_out(font, text));
        shape_take_path(&line->outline, font->tracer);
    }
    return &line->outline;
}

void font_free(Font *font) {
    if (font != NULL) {
        g_hash_table_destroy(font->lines);
        g_object_unref(font->layout);
        cairo_destroy(font->tracer);
        free(font);
    }
}
