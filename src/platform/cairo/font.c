#include "platform/cairo/font.h"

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

PangoLayout *font_new_layout(void) {
    PangoContext *context = new_context();
    PangoLayout *layout = pango_layout_new(context);
    PangoFontDescription *font = pango_font_description_from_string("Quicksand, sans-serif Bold");
    pango_font_description_set_absolute_size(font, FONT_SIZE * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    font_lay_out(layout, "Snake"); /* Pango would otherwise put off the slow part */
    pango_font_description_free(font);
    g_object_unref(context);
    return layout;
}

PangoLayoutLine *font_lay_out(PangoLayout *layout, const char *text) {
    if (g_strcmp0(text, pango_layout_get_text(layout)) != 0) {
        pango_layout_set_text(layout, text, -1);
    }
    return pango_layout_get_line_readonly(layout, 0);
}
