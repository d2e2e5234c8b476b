#include "platform/cairo/font_file.h"

#include "base/memory.h"

#include <hb.h>
#include <stdlib.h>

#if !HB_VERSION_ATLEAST(7, 0, 0)
#define hb_font_draw_glyph hb_font_get_glyph_shape /* its older name */
#endif

enum { UNITS_A_PIXEL = 1024, MISSING_GLYPH = 0 };

struct FontFile {
    hb_font_t *font;
    hb_buffer_t *line;
    hb_draw_funcs_t *strokes;
};

typedef struct {
    Shape *outline;
    Point origin; /* of the glyph, in HarfBuzz's units, whose y runs upward */
} Pen;

static void add_point(const Pen *pen, PointKind kind, float x, float y) {
    shape_add(pen->outline, kind,
              (Point){(pen->origin.x + x) / UNITS_A_PIXEL, -(pen->origin.y + y) / UNITS_A_PIXEL});
}

static void move_to(hb_draw_funcs_t *strokes, void *pen, hb_draw_state_t *state, float x, float y,
                    void *unused) {
    add_point(pen, POINT_MOVE, x, y);
}

static void line_to(hb_draw_funcs_t *strokes, void *pen, hb_draw_state_t *state, float x, float y,
                    void *unused) {
    add_point(pen, POINT_LINE, x, y);
}

static void curve_to(hb_draw_funcs_t *strokes, void *pen, hb_draw_state_t *state, float x1,
                     float y1, float x2, float y2, float x, float y, void *unused) {
    add_point(pen, POINT_CURVE, x1, y1);
    add_point(pen, POINT_CURVE, x2, y2);
    add_point(pen, POINT_CURVE, x, y);
}

FontFile *font_file_open(const char *path, int size) {
    hb_blob_t *contents = hb_blob_create_from_file(path);
    hb_face_t *face = hb_face_create(contents, 0);
    FontFile *file = memory_new(sizeof *file);
    *file = (FontFile){hb_font_create(face), hb_buffer_create(), hb_draw_funcs_create()};
    hb_font_set_scale(file->font, size * UNITS_A_PIXEL, size * UNITS_A_PIXEL);
    hb_draw_funcs_set_move_to_func(file->strokes, move_to, NULL, NULL);
    hb_draw_funcs_set_line_to_func(file->strokes, line_to, NULL, NULL);
    hb_draw_funcs_set_cubic_to_func(file->strokes, curve_to, NULL, NULL);
    hb_face_destroy(face);
    hb_blob_destroy(contents);
    return file;
}

bool font_file_lay_out(FontFile *file, const char *text, double *width) {
    hb_buffer_clear_contents(file->line);
    hb_buffer_add_utf8(file->line, text, -1, 0, -1);
    hb_buffer_guess_segment_properties(file->line);
    hb_shape(file->font, file->line, NULL, 0);
    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(file->line, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(file->line, NULL);
    bool has_all = true;
    *width = 0;
    for (unsigned i = 0; i < count; i++) {
        has_all &= glyphs[i].codepoint != MISSING_GLYPH;
        *width += (double)places[i].x_advance / UNITS_A_PIXEL;
    }
    return has_all;
}

void font_file_trace(FontFile *file, Shape *outline) {
    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(file->line, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(file->line, NULL);
    double x = 0;
    for (unsigned i = 0; i < count; i++) {
        Pen pen = {outline, {x + places[i].x_offset, places[i].y_offset}};
        hb_font_draw_glyph(file->font, glyphs[i].codepoint, file->strokes, &pen);
        x += places[i].x_advance;
    }
}

void font_file_close(FontFile *file) {
    hb_draw_funcs_destroy(file->strokes);
    hb_buffer_destroy(file->line);
    hb_font_destroy(file->font);
    free(file);
}
