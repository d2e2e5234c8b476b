/* The game's typeface, through Pango: Quicksand Bold, or any sans-serif where that is missing. */
#ifndef SNAKE_PLATFORM_CAIRO_FONT_H
#define SNAKE_PLATFORM_CAIRO_FONT_H

#include <pango/pangocairo.h>

/* Text is laid out at this one size and then scaled, so that it measures the same at any size. */
enum { FONT_SIZE = 64 };

/* Finds and loads the font, which is slow. Release the layout with g_object_unref. */
PangoLayout *font_new_layout(void);

/* Lays out one line of plain text. It lasts until the next. */
PangoLayoutLine *font_lay_out(PangoLayout *layout, const char *text);

#endif
