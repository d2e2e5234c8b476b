#include "formats/maze/glyphs.h"

#include "base/unicode.h"

#include <string.h>

/* Versions of clang-format disagree on how wide these characters are. */
/* clang-format off */
static const char *const CHARACTERS[GLYPH_UNKNOWN] = {
    [GLYPH_UP] = "^↑▲",
    [GLYPH_RIGHT] = ">→▶►",
    [GLYPH_DOWN] = "vV↓▼",
    [GLYPH_LEFT] = "<←◀◄",
    [GLYPH_START] = "@Ss",
    [GLYPH_FLOOR] = " .",
    [GLYPH_WALL] = ("#+-|⬛" LETTER_WALLS),
};
/* clang-format on */

Span maze_glyph_take(Span *row) {
    size_t length = unicode_character_length(*row);
    return span_take(row, length > 0 ? length : 1);
}

/* Whether this is a box-drawing or block character. They form one range of Unicode, and strcmp
 * orders UTF-8 by code point. */
static bool is_line_or_block(const char *character) {
    return strcmp(character, "─") >= 0 && strcmp(character, "■") <= 0;
}

Glyph maze_glyph_of(Span character) {
    char string[5] = {0};
    if (unicode_character_length(character) == 0) {
        return GLYPH_UNKNOWN;
    }
    memcpy(string, character.start, character.length);
    for (Glyph glyph = GLYPH_UP; glyph < GLYPH_UNKNOWN; glyph++) {
        if (strstr(CHARACTERS[glyph], string) != NULL) {
            return glyph;
        }
    }
    return is_line_or_block(string) ? GLYPH_WALL : GLYPH_UNKNOWN;
}

int32_t maze_glyph_count(Span row) {
    int32_t count = 0;
    for (; row.length > 0; count++) {
        maze_glyph_take(&row);
    }
    return count;
}
