#include "base/unicode.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00 };

static void add_code_point(Text *text, uint32_t point) {
    static const uint8_t LEAD_BITS[] = {0x00, 0xC0, 0xE0, 0xF0};
    size_t followers = (size_t)(point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    char bytes[4];
    for (size_t i = followers; i > 0; i--, point >>= 6) {
        bytes[i] = (char)(0x80 | (point & 0x3F));
    }
    bytes[0] = (char)(LEAD_BITS[followers] | point);
    text_add(text, (Span){bytes, followers + 1});
}

static uint32_t utf16_unit(Span file, size_t at, bool is_big_endian) {
    const uint8_t *pair = (const uint8_t *)file.start + at;
    return is_big_endian ? (uint32_t)pair[0] << 8 | pair[1] : (uint32_t)pair[1] << 8 | pair[0];
}

/* Snake's files begin with an ASCII character, which in UTF-16 includes a zero byte. So UTF-16 can
 * be recognised even without a byte order mark. */
static bool is_utf16(Span file, bool is_big_endian) {
    uint32_t first = file.length >= 2 ? utf16_unit(file, 0, is_big_endian) : 0;
    return first == BYTE_ORDER_MARK || (first > 0 && first < 0x80);
}

static void decode_utf16(Span file, bool is_big_endian, Text *utf8) {
    for (size_t at = 0; at + 1 < file.length; at += 2) {
        uint32_t point = utf16_unit(file, at, is_big_endian);
        uint32_t next = at + 3 < file.length ? utf16_unit(file, at + 2, is_big_endian) : 0;
        if ((point & 0xFC00) == HIGH_SURROGATE && (next & 0xFC00) == LOW_SURROGATE) {
            point = 0x10000 + ((point - HIGH_SURROGATE) << 10) + (next - LOW_SURROGATE);
            at += 2;
        }
        add_code_point(utf8, point);
    }
}

/* Removes byte order marks, including those in the middle of files that were joined together. It
 * also turns no-break spaces, which pasted text often has, into plain ones. */
static void remove_invisibles(Text *text) {
    size_t kept = 0;
    for (size_t at = 0; at < text->length; at++) {
        bool is_ascii = (text->bytes[at] & 0x80) == 0;
        if (!is_ascii && strncmp(text->bytes + at, "\xEF\xBB\xBF", 3) == 0) {
            at += 2;
        } else if (!is_ascii && strncmp(text->bytes + at, "\xC2\xA0", 2) == 0) {
            text->bytes[kept++] = ' ';
            at++;
        } else {
            text->bytes[kept++] = text->bytes[at];
        }
    }
    text->length = kept;
    text_add(text, span_of("")); /* this restores the final NUL */
}

Text unicode_decode(Span file) {
    Text utf8 = {0};
    if (is_utf16(file, false) || is_utf16(file, true)) {
        decode_utf16(file, is_utf16(file, true), &utf8);
    } else {
        text_add(&utf8, file);
    }
    remove_invisibles(&utf8);
    return utf8;
}

size_t unicode_character_length(Span span) {
    static const uint32_t SMALLEST_POINT[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t lead = span.length > 0 ? (uint8_t)span.start[0] : 0xFF;
    if (lead < 0x80) {
        return 1;
    }
    size_t length = (size_t)2 + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC0 || lead >= 0xF8 || length > span.length) {
        return 0;
    }
    uint32_t point = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((span.start[i] & 0xC0) != 0x80) {
            return 0;
        }
        point = point << 6 | ((uint32_t)span.start[i] & 0x3F);
    }
    bool is_surrogate = (point & ~UINT32_C(0x7FF)) == HIGH_SURROGATE;
    return point >= SMALLEST_POINT[length] && point <= 0x10FFFF && !is_surrogate ? length : 0;
}

size_t unicode_printable_length(Span span) {
    size_t length = unicode_character_length(span);
    if (length == 0) {
        return 0;
    }
    const uint8_t *bytes = (const uint8_t *)span.start;
    bool is_control = bytes[0] < ' ' || bytes[0] == 0x7F || (bytes[0] == 0xC2 && bytes[1] < 0xA0);
    return is_control ? 0 : length;
}

void unicode_make_printable(char *string) {
    for (size_t left = strlen(string); left > 0;) {
        size_t length = unicode_printable_length((Span){string, left});
        if (length == 0) {
            string[0] = '?';
            length = 1;
        }
        string += length;
        left -= length;
    }
}

bool unicode_append(char *string, size_t size, Span text) {
    size_t used = strlen(string);
    while (text.length > 0) {
        size_t length = unicode_printable_length(text);
        if (used + length >= size) {
            return false;
        }
        memcpy(string + used, text.start, length);
        used += length;
        string[used] = '\0';
        span_take(&text, length > 0 ? length : 1);
    }
    return true;
}

void unicode_remove_last(char *string) {
    size_t length = strlen(string);
    while (length > 0 && (string[--length] & 0xC0) == 0x80) {
        /* back to the first byte of the character */
    }
    string[length] = '\0';
}
