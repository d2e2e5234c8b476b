/* Sets lines in the font of one file, with HarfBuzz. It is ready at once, unlike system_fonts.h. */
#ifndef SNAKE_PLATFORM_CAIRO_FONT_FILE_H
#define SNAKE_PLATFORM_CAIRO_FONT_FILE_H

#include "platform/cairo/shape.h"

#include <stdbool.h>

typedef struct FontFile FontFile;

/* A file that cannot be read gives a font with no letters. */
FontFile *font_file_open(const char *path, int size);

/* Lays out a line and gives its width. Returns false if a box stands in for one of its letters. */
bool font_file_lay_out(FontFile *file, const char *text, double *width);

/* Adds the outlines of the line that was laid out last. */
void font_file_trace(FontFile *file, Shape *outline);

/* Releases it. */
void font_file_close(FontFile *file);

#endif
