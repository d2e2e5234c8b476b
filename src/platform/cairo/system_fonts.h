/* Sets lines in any script, with Pango: in Quicksand Bold as far as it goes, then in any
 * sans-serif. Loading Pango and finding the fonts takes longer than opening the window, and most
 * games never need them, so the program is not linked with Pango but loads it here. */
#ifndef SNAKE_PLATFORM_CAIRO_SYSTEM_FONTS_H
#define SNAKE_PLATFORM_CAIRO_SYSTEM_FONTS_H

#include "platform/cairo/shape.h"

typedef struct SystemFonts SystemFonts;

/* Finds them. Returns NULL if Pango is not installed. */
SystemFonts *system_fonts_new(int size);

/* Lays out a line and returns its width. */
double system_fonts_lay_out(SystemFonts *fonts, const char *text);

/* Adds the outlines of the line that was laid out last. */
void system_fonts_trace(SystemFonts *fonts, Shape *outline);

/* Releases them, unless they are NULL. */
void system_fonts_free(SystemFonts *fonts);

#endif
