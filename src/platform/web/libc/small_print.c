#include "platform/web/libc/small_print.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    char *buffer;
    size_t size;
    size_t length; /* of the whole text, whether or not it fits */
    const char *format;
    va_list values;
} Printer;

typedef struct {
    char padding;
    int width;
    size_t precision;
    bool is_size;
} Style;

static void put(Printer *printer, char character) {
    if (printer->length + 1 < printer->size) {
        printer->buffer[printer->length] = character;
    }
    printer->length++;
}

static void pad(Printer *printer, char padding, int count) {
    for (; count > 0; count--) {
        put(printer, padding);
    }
}

static bool take(Printer *printer, char character) {
    bool is_there = *printer->format == character;
    printer->format += is_there;
    return is_there;
}

static int take_number(Printer *printer) {
    if (take(printer, '*')) {
        return va_arg(printer->values, int);
    }
    int number = 0;
    while (*printer->format >= '0' && *printer->format <= '9') {
        number = number * 10 + (*printer->format++ - '0');
    }
    return number;
}

static void put_string(Printer *printer, Style style, const char *string) {
    size_t length = 0;
    while (length < style.precision && string[length] != '\0') {
        length++;
    }
    pad(printer, ' ', style.width - (int)length);
    for (size_t i = 0; i < length; i++) {
        put(printer, string[i]);
    }
}

static void put_number(Printer *printer, Style style, bool is_negative, size_t value, size_t base) {
    char digits[3 * sizeof value];
    int count = 0;
    do {
        digits[count++] = "0123456789abcdef"[value % base];
        value /= base;
    } while (value > 0);
    int room = style.width - count - is_negative;
    pad(printer, ' ', style.padding == ' ' ? room : 0);
    pad(printer, '-', is_negative);
    pad(printer, '0', style.padding == '0' ? room : 0);
    while (count > 0) {
        put(printer, digits[--count]);
    }
}

static size_t take_unsigned(Printer *printer, Style style) {
    if (style.is_size) {
        return va_arg(printer->values, size_t);
    }
    unsigned value = va_arg(printer->values, unsigned);
    return value;
}

static void convert(Printer *printer) {
    Style style = {.padding = take(printer, '0') ? '0' : ' '};
    style.width = take_number(printer);
    style.precision = take(printer, '.') ? (size_t)take_number(printer) : SIZE_MAX;
    style.is_size = take(printer, 'z');
    if (take(printer, 'd')) {
        int value = va_arg(printer->values, int);
        put_number(printer, style, value < 0, value < 0 ? -(size_t)value : (size_t)value, 10);
    } else if (take(printer, 'u')) {
        put_number(printer, style, false, take_unsigned(printer, style), 10);
    } else if (take(printer, 'x')) {
        put_number(printer, style, false, take_unsigned(printer, style), 16);
    } else if (take(printer, 'o')) {
        put_number(printer, style, false, take_unsigned(printer, style), 8);
    } else if (take(printer, 's')) {
        put_string(printer, style, va_arg(printer->values, const char *));
    } else if (take(printer, 'c')) {
        put(printer, (char)va_arg(printer->values, int));
    } else if (take(printer, '%')) {
        put(printer, '%');
    } else {
        abort();
    }
}

int small_print(char *buffer, size_t size, const char *format, va_list values) {
    Printer printer = {.buffer = buffer, .size = size, .format = format};
    va_copy(printer.values, values);
    while (*printer.format != '\0') {
        if (take(&printer, '%')) {
            convert(&printer);
        } else {
            put(&printer, *printer.format++);
        }
    }
    va_end(printer.values);
    if (size > 0) {
        buffer[printer.length < size ? printer.length : size - 1] = '\0';
    }
    return (int)printer.length;
}
