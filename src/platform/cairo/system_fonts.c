#include "platform/cairo/system_fonts.h"

#include "base/memory.h"

#include <dlfcn.h>
#include <pango/pangocairo.h>
#include <stdlib.h>

/* Calls a function of the loaded library. The compiler still checks it against Pango's header. */
#define CALL(library, name, ...)                                                                   \
    (__extension__(__typeof__(name) *) dlsym(library, #name))(__VA_ARGS__)

struct SystemFonts {
    void *pango; /* which cannot be unloaded, since it has registered types with GLib */
    PangoLayout *layout;
    cairo_t *tracer; /* on a surface with no edges, since Cairo leaves out letters beyond them */
};

static cairo_t *new_tracer(void) {
    cairo_surface_t *nowhere = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    cairo_t *tracer = cairo_create(nowhere);
    cairo_surface_destroy(nowhere);
    return tracer;
}

static void forgo_hinting(void *pango, PangoContext *context) {
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    CALL(pango, pango_cairo_context_set_font_options, context, options);
    CALL(pango, pango_context_set_round_glyph_positions, context, FALSE);
    cairo_font_options_destroy(options);
}

static void choose_face(void *pango, PangoLayout *layout, int size) {
    PangoFontDescription *face =
        CALL(pango, pango_font_description_from_string, "Quicksand, sans-serif Bold");
    CALL(pango, pango_font_description_set_absolute_size, face, size * PANGO_SCALE);
    CALL(pango, pango_layout_set_font_description, layout, face);
    CALL(pango, pango_font_description_free, face);
}

SystemFonts *system_fonts_new(int size) {
    void *pango = dlopen("libpangocairo-1.0.so.0", RTLD_LAZY);
    if (pango == NULL) {
        return NULL;
    }
    cairo_t *tracer = new_tracer();
    PangoLayout *layout = CALL(pango, pango_cairo_create_layout, tracer);
    forgo_hinting(pango, CALL(pango, pango_layout_get_context, layout));
    choose_face(pango, layout, size);
    SystemFonts *fonts = memory_new(sizeof *fonts);
    *fonts = (SystemFonts){pango, layout, tracer};
    return fonts;
}

static PangoLayoutLine *line_of(const SystemFonts *fonts) {
    return CALL(fonts->pango, pango_layout_get_line_readonly, fonts->layout, 0);
}

double system_fonts_lay_out(SystemFonts *fonts, const char *text) {
    PangoRectangle extents;
    CALL(fonts->pango, pango_layout_set_text, fonts->layout, text, -1);
    CALL(fonts->pango, pango_layout_line_get_extents, line_of(fonts), NULL, &extents);
    return (double)extents.width / PANGO_SCALE;
}

void system_fonts_trace(SystemFonts *fonts, Shape *outline) {
    cairo_move_to(fonts->tracer, 0, 0);
    CALL(fonts->pango, pango_cairo_layout_line_path, fonts->tracer, line_of(fonts));
    shape_take_path(outline, fonts->tracer);
}

void system_fonts_free(SystemFonts *fonts) {
    if (fonts != NULL) {
        cairo_destroy(fonts->tracer);
        CALL(fonts->pango, g_object_unref, fonts->layout);
        free(fonts);
    }
}
