#include "formats/escaped_name.h"

#include "base/unicode.h"

#include <string.h>

enum { ESCAPE_LENGTH = 4 };

/* The length of the character at the front, or 0 unless it is plain text. */
static size_t plain_length(const char *at) {
    bool is_lost_in_reading =
        strncmp(at, "\xC2\xA0", 2) == 0 || strncmp(at, "\xEF\xBB\xBF", 3) == 0;
    return is_lost_in_reading ? 0 : unicode_printable_length(span_of(at));
}

bool name_is_plain_text(const char *name) {
    while (plain_length(name) > 0) {
        name += plain_length(name);
    }
    return *name == '\0';
}

void escaped_name_write(const char *name, Text *text) {
    text_add(text, span_of("$'"));
    while (*name != '\0') {
        size_t length = strchr("\\'\"#;", *name) == NULL ? plain_length(name) : 0;
        if (length > 0) {
            text_add(text, (Span){name, length});
            name += length;
        } else {
            text_print(text, "\\%03o", (unsigned char)*name++);
        }
    }
    text_add(text, span_of("'"));
}

/* The byte that an escape at the front stands for, or 0 if there is none. */
static char escaped_byte(Span rest) {
    if (rest.length < ESCAPE_LENGTH || rest.start[0] != '\\') {
        return 0;
    }
    int byte = 0;
    for (size_t i = 1; i < ESCAPE_LENGTH; i++) {
        if (rest.start[i] < '0' || rest.start[i] > '7') {
            return 0;
        }
        byte = byte * 8 + (rest.start[i] - '0');
    }
    return (char)(byte <= UINT8_MAX ? byte : 0);
}

bool escaped_name_read(Span value, Text *name) {
    if (value.length < 3 || memcmp(value.start, "$'", 2) != 0 ||
        value.start[value.length - 1] != '\'') {
        return false;
    }
    for (Span rest = {value.start + 2, value.length - 3}; rest.length > 0;) {
        char byte = escaped_byte(rest);
        size_t used = byte != 0 ? ESCAPE_LENGTH : 1;
        text_add(name, (Span){byte != 0 ? &byte : rest.start, 1});
        span_take(&rest, used);
    }
    return true;
}
