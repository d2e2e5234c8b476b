#include "base/language.h"

#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

/* Where a .mo file's header keeps its number of messages, and the places of its two tables. A table
 * has a length and a place for each message, in the order of the English. */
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

/* The build made the catalogue and checked it, so it is trusted. Its empty message is its header.
 */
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

/* The forms follow one another, each with its NUL. */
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
        unicode_remove_last(string); /* which may be a part of a character */
    }
}

void tr_print(const Language *language, char *string, size_t size, const char *english, ...) {
    va_list arguments;
    va_start(arguments, english);
    tr_vprint(language, string, size, english, arguments);
    va_end(arguments);
}
