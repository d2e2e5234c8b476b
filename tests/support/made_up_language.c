#include "support/made_up_language.h"

#include <glib.h>
#include <string.h>

/* The start of a .mo file, and a row of either of its tables. */
typedef struct {
    uint32_t magic;
    uint32_t revision;
    uint32_t count;
    uint32_t english_at;
    uint32_t translated_at;
} Header;

typedef struct {
    uint32_t length;
    uint32_t offset;
} Row;

static Span accented(const char *letter) {
    static const char VOWELS[] = "aeiouyAEIOUY";
    static const char *const ACCENTED[] = {"á", "é", "í", "ö", "ü", "ý",
                                           "Á", "É", "Í", "Ö", "Ü", "Ý"};
    const char *vowel = strchr(VOWELS, *letter);
    return vowel != NULL ? span_of(ACCENTED[vowel - VOWELS]) : (Span){letter, 1};
}

/* Letters are doubled until the text is two fifths longer. A printf conversion stays as it is. */
static void add_made_up(Text *out, Span english) {
    int owed = 0; /* in fifths of a letter */
    bool is_in_conversion = false;
    for (const char *at = english.start; at < english.start + english.length; at++) {
        owed = *at != '\0' ? owed + 2 : 0;
        bool is_letter = g_ascii_isalpha(*at) && !is_in_conversion;
        text_add(out, is_letter ? accented(at) : (Span){at, 1});
        if (is_letter && owed >= 3) {
            text_add(out, accented(at));
            owed -= 5;
        }
        is_in_conversion = is_in_conversion ? strchr("%cdsu", *at) == NULL : *at == '%';
    }
}

Text made_up_catalogue(Span catalogue) {
    Header header;
    memcpy(&header, catalogue.start, sizeof header);
    Text made = {0};
    text_add(&made, catalogue);
    for (size_t i = 1; i < header.count; i++) { /* the first message is the catalogue's header */
        Row row;
        memcpy(&row, catalogue.start + header.english_at + i * sizeof row, sizeof row);
        Span english = {catalogue.start + row.offset, row.length};
        if (memchr(english.start, '\004', english.length) != NULL) {
            span_take_until(&english, '\004');
        }
        row.offset = (uint32_t)made.length;
        add_made_up(&made, english);
        row.length = (uint32_t)made.length - row.offset;
        text_add(&made, (Span){"", 1});
        memcpy(made.bytes + header.translated_at + i * sizeof row, &row, sizeof row);
    }
    return made;
}
