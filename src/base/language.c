#include "base/language.h"

#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

/* The offsets, in a .mo file's header, of the number of messages and of its two tables' offsets.
 * Each table has a row for each message, with its length and offset, sorted by the English text. */
enum { COUNT_AT = 8, ENGLISH_TABLE_AT = 12, TRANSLATED_TABLE_AT = 16, ROW_SIZE = 8 };

static uint32_t number_at(Span catalogue, size_t place) {
    uint32_t number = 0;
    memcpy(&number, catalogue.start + place, sizeof number);
    return number;
}

static const char *string_in(Span catalogue, size_t table_at, size_t row) {
    return catalogue.start +
           number_at(catalogue, number_at(catalogue, table_at) + row * ROW_SIZE + 4);
}

/* The build made the catalogue and checked it, so it is not checked again here. The empty string is
 * never looked up, because a catalogue stores its header under it. */
static const char *find(const Language *language, const char *english) {
    if (language == NULL || language->catalogue.length == 0 || english[0] == '\0') {
        return NULL;
    }
    Span catalogue = language->catalogue;
    for (size_t low = 0, high = number_at(catalogue, COUNT_AT); low < high;) {
        size_t middle = (low + high) / 2;
        int order = strcmp(english, string_in(catalogue, ENGLISH_TABLE_AT, middle));
        if (order == 0) {
            return string_in(catalogue, TRANSLATED_TABLE_AT, middle);
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return NULL;
}

const char *tr(const Language *language, const char *english) {
    const char *translation = find(language, english);
    if (translation != NULL) {
        return translation;
    }
    const char *end_of_context = strchr(english, '\004');
    return end_of_context != NULL ? end_of_context + 1 : english;
}

/* A message's plural forms are stored one after another, each ending in a NUL. */
const char *tr_plural(const Language *language, const char *one, const char *many, int32_t n) {
    const char *form = find(language, one);
    if (form == NULL) {
        return n == 1 ? one : many;
    }
    for (uint32_t skipped = language->plural_form((uint32_t)n); skipped > 0; skipped--) {
        form += strlen(form) + 1;
    }
    return form;
}

void tr_vprint(const Language *language, char *string, size_t size, const char *english,
               va_list arguments) {
    if ((size_t)vsnprintf(string, size, tr(language, english), arguments) >= size) {
        unicode_remove_last(string); /* the last character may have been cut in half */
    }
}

void tr_print(const Language *language, char *string, size_t size, const char *english, ...) {
    va_list arguments;
    va_start(arguments, english);
    tr_vprint(language, string, size, english, arguments);
    va_end(arguments);
}
