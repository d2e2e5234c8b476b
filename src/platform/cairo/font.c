#include "platform/cairo/font.h"

#include "base/memory.h"
#include "platform/cairo/font_file.h"
#include "platform/cairo/system_fonts.h"

#include <glib.h>
#include <stdlib.h>

enum { MOST_LINES = 24 };

typedef struct {
    double width;
    Shape outline; /* with no points until it is first drawn */
} Line;

struct Font {
    FontFile *file;
    SystemFonts *others; /* NULL until a line needs them */
    GHashTable *lines;   /* by their text */
};

static void free_line(void *line) {
    free(((Line *)line)->outline.points);
    free(line);
}

Font *font_new(const char *path) {
    Font *font = memory_new(sizeof *font);
    font->file = font_file_open(path, FONT_SIZE);
    font->lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_line);
    return font;
}

/* Returns whether it was the system's fonts that set the line. */
static bool lay_out(Font *font, const char *text, Line *line) {
    if (font_file_lay_out(font->file, text, &line->width)) {
        return false;
    }
    if (font->others == NULL) {
        font->others = system_fonts_new(FONT_SIZE);
    }
    if (font->others != NULL) {
        line->width = system_fonts_lay_out(font->others, text);
    }
    return font->others != NULL;
}

static Line *line_of(Font *font, const char *text) {
    Line *line = g_hash_table_lookup(font->lines, text);
    if (line == NULL) {
        if (g_hash_table_size(font->lines) == MOST_LINES) {
            g_hash_table_remove_all(font->lines);
        }
        line = memory_new(sizeof *line);
        lay_out(font, text, line);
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
        bool is_in_others = lay_out(font, text, line);
        if (is_in_others) {
            system_fonts_trace(font->others, &line->outline);
        } else {
            font_file_trace(font->file, &line->outline);
        }
    }
    return &line->outline;
}

void font_free(Font *font) {
    g_hash_table_destroy(font->lines);
    system_fonts_free(font->others);
    font_file_close(font->file);
    free(font);
}
