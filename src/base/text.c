#include "base/text.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lengthens the text and returns where the new bytes go. */
static char *extend(Text *text, size_t extra) {
    text->bytes = memory_reserve(text->bytes, 1, text->length + extra + 1, &text->capacity);
    text->length += extra;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - extra;
}

void text_add(Text *text, Span span) {
    memcpy(extend(text, span.length), span.start, span.length);
}

void text_print(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(extend(text, length), length + 1, format, arguments);
    va_end(arguments);
}

const char *text_string(const Text *text) {
    return text->bytes != NULL ? text->bytes : "";
}

Span text_span(const Text *text) {
    return (Span){text_string(text), text->length};
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

Span span_of(const char *string) {
    return (Span){string, strlen(string)};
}

Quote span_quote(Span span) {
    Quote quote = {""};
    size_t length = span.length < sizeof quote.text ? span.length : sizeof quote.text - 1;
    while (length > 0 && length < span.length && (span.start[length] & 0xC0) == 0x80) {
        length--;
    }
    snprintf(quote.text, sizeof quote.text, "%.*s", (int)length, span.start);
    return quote;
}

static bool is_blank(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

Span span_take(Span *rest, size_t length) {
    Span front = {rest->start, length};
    *rest = (Span){rest->start + length, rest->length - length};
    return front;
}

static void skip_blanks(Span *rest) {
    while (rest->length > 0 && is_blank(rest->start[0])) {
        span_take(rest, 1);
    }
}

Span span_trim(Span span) {
    skip_blanks(&span);
    while (span.length > 0 && is_blank(span.start[span.length - 1])) {
        span.length--;
    }
    return span;
}

/* This avoids tolower, whose result depends on the locale. */
static int lower_case(char character) {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

bool span_is(Span span, const char *word) {
    if (strlen(word) != span.length) {
        return false;
    }
    for (size_t i = 0; i < span.length; i++) {
        if (lower_case(span.start[i]) != lower_case(word[i])) {
            return false;
        }
    }
    return true;
}

bool span_resembles(Span span, const char *word) {
    for (; span.length > 0 && lower_case(span.start[0]) == lower_case(*word) && *word != '\0';
         word++) {
        span_take(&span, 1);
    }
    if (span.length == 0 || *word == '\0') {
        return span.length + strlen(word) <= 1;
    }
    Span rest = {span.start + 1, span.length - 1};
    bool is_swapped = rest.length > 0 && word[1] != '\0' &&
                      lower_case(span.start[0]) == lower_case(word[1]) &&
                      lower_case(span.start[1]) == lower_case(word[0]) &&
                      span_is((Span){rest.start + 1, rest.length - 1}, word + 2);
    return is_swapped || span_is(rest, word) || span_is(span, word + 1) || span_is(rest, word + 1);
}

Span span_take_until(Span *rest, char separator) {
    const char *found = memchr(rest->start, separator, rest->length);
    Span front = span_take(rest, found != NULL ? (size_t)(found - rest->start) : rest->length);
    span_take(rest, found != NULL ? 1 : 0);
    return front;
}

Span span_take_word(Span *rest) {
    skip_blanks(rest);
    size_t length = 0;
    while (length < rest->length && !is_blank(rest->start[length])) {
        length++;
    }
    return span_take(rest, length);
}

bool span_to_number(Span span, uint32_t low, uint32_t high, uint32_t *number) {
    uint64_t value = 0;
    for (size_t i = 0; i < span.length; i++) {
        if (span.start[i] < '0' || span.start[i] > '9' || value > high) {
            return false;
        }
        value = value * 10 + (uint64_t)(span.start[i] - '0');
    }
    if (span.length == 0 || value < low || value > high) {
        return false;
    }
    *number = (uint32_t)value;
    return true;
}

uint32_t span_hash(Span span) {
    uint32_t hash = UINT32_C(2166136261);
    for (size_t i = 0; i < span.length; i++) {
        hash = (hash ^ (unsigned char)span.start[i]) * UINT32_C(16777619);
    }
    return hash;
}
