/* What each character of a maze's drawing stands for. */
#ifndef SNAKE_FORMATS_MAZE_GLYPHS_H
#define SNAKE_FORMATS_MAZE_GLYPHS_H

#include "base/text.h"

/* These characters are walls in a drawing, but can also appear in the text above it. */
#define LETTER_WALLS "Xx%*o"

/* The arrows come first, in the order of Direction. */
typedef enum {
    GLYPH_UP,
    GLYPH_RIGHT,
    GLYPH_DOWN,
    GLYPH_LEFT,
    GLYPH_START,
    GLYPH_FLOOR,
    GLYPH_WALL,
    GLYPH_UNKNOWN
} Glyph;

/* Removes and returns the first character of a row, which must not be empty. Invalid UTF-8 is taken
 * one byte at a time. */
Span maze_glyph_take(Span *row);

/* What that character stands for. */
Glyph maze_glyph_of(Span character);

/* How many characters a row has. */
int32_t maze_glyph_count(Span row);

#endif
