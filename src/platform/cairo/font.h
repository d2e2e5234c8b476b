/* The game's typeface: Quicksand Bold, and the system's fonts for the letters that it lacks. */
#ifndef SNAKE_PLATFORM_CAIRO_FONT_H
#define SNAKE_PLATFORM_CAIRO_FONT_H

#include "platform/cairo/shape.h"

/* Text is laid out at this one size and then scaled, so that it measures the same at any size. */
enum { FONT_SIZE = 64 };

/* It remembers the latest lines, since the score bar shows the same few again and again. */
typedef struct Font Font;

/* Loads Quicksand from this file. Without the file, the system's fonts set every line. */
Font *font_new(const char *path);

/* How wide a line of plain text is. */
double font_width(Font *font, const char *text);

/* Its letters' outlines, from the left end of its baseline. They last until the next call. */
const Shape *font_outline(Font *font, const char *text);

/* Releases it. */
void font_free(Font *font);

#endif
