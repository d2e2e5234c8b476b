/* The game's typeface, set with Pango: Quicksand Bold, and Noto Sans for letters it lacks. */
#ifndef SNAKE_PLATFORM_CAIRO_FONT_H
#define SNAKE_PLATFORM_CAIRO_FONT_H

#include "platform/cairo/shape.h"

/* Text is laid out at this one size and then scaled, so that it measures the same at any size. */
enum { FONT_SIZE = 64 };

/* A Font caches recent lines of text, because every frame draws the same few. */
typedef struct Font Font;

/* Finds and loads the font. */
Font *font_new(void);

/* Sets the language of the lines that follow. It is English at first. */
void font_set_language(Font *font, const char *code, bool is_right_to_left);

/* The width of a line of plain text. */
double font_width(Font *font, const char *text);

/* The line's outline, starting at the left end of its baseline. It is valid until the next call. */
const Shape *font_outline(Font *font, const char *text);

/* Releases the font, which may be NULL. */
void font_free(Font *font);

#endif
