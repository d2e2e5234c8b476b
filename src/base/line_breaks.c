#include "base/line_breaks.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define NO_BREAK_SPACES "\u00A0\u202F"

static const char NEVER_FIRST[] =
    NO_BREAK_SPACES ",.:;!?%)]…”’·、。，．：；！？％）］」』】》〉・ー〜～々"
                    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";

/* A number stays with the word that it counts. */
static const char NEVER_LAST[] = NO_BREAK_SPACES "0123456789([“‘（［「『【《〈";

typedef struct {
    char bytes[5];
} Character;

static Character character_at(const char *text) {
    Character character = {{text[0]}};
    for (int i = 1; i < 4 && text[0] != '\0' && (text[i] & 0xC0) == 0x80; i++) {
        character.bytes[i] = text[i];
    }
    return character;
}

/* These are U+3000 to U+9FFF, and the full-width forms from U+FF00. */
static bool is_east_asian(Character character) {
    uint8_t lead = (uint8_t)character.bytes[0];
    return (lead >= 0xE3 && lead <= 0xE9) || (lead == 0xEF && (uint8_t)character.bytes[1] >= 0xBC);
}

static bool may_part(Character before, Character after) {
    return (is_east_asian(before) || is_east_asian(after)) && before.bytes[0] != ' ' &&
           strstr(NEVER_LAST, before.bytes) == NULL && strstr(NEVER_FIRST, after.bytes) == NULL;
}

size_t line_breaks_next(const char *text, size_t from) {
    Character after = character_at(text + from);
    size_t end = from;
    while (text[end] != '\0' && text[end] != '\n') {
        Character before = after;
        end += strlen(before.bytes);
        after = character_at(text + end);
        if (text[end] == ' ' || may_part(before, after)) {
            break;
        }
    }
    return end;
}
