/* Text that grows (Text), and borrowed pieces of it (Span). */
#ifndef SNAKE_BASE_TEXT_H
#define SNAKE_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Makes the compiler check calls as it checks printf. The two numbers are the positions of the
 * format and of the first value among the parameters. */
#define PRINTF_LIKE(format_place, first_value)                                                     \
    __attribute__((format(printf, format_place, first_value)))

/* Starts as all zeroes. Once anything is added, `bytes` ends in a NUL. */
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} Text;

typedef struct {
    const char *start;
    size_t length;
} Span;

typedef struct {
    char text[61];
} Quote;

/* Appends bytes. */
void text_add(Text *text, Span span);

/* Appends as printf would. */
void text_print(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* The text as a C string, also when empty. */
const char *text_string(const Text *text);

/* A span of the whole text. It is valid until the text changes. */
Span text_span(const Text *text);

/* Releases the text and leaves it empty. */
void text_free(Text *text);

/* A span of a whole C string. */
Span span_of(const char *string);

/* The span as a string for a message, cut between characters if it is long. */
Quote span_quote(Span span);

/* The span without the white space at either end. */
Span span_trim(Span span);

/* Whether the span is this word, in any letter case. */
bool span_is(Span span, const char *word);

/* The same, allowing for one typo: a character added, dropped or changed, or two swapped. */
bool span_resembles(Span span, const char *word);

/* Removes `length` bytes from the front of `rest`, and returns them. It must have that many. */
Span span_take(Span *rest, size_t length);

/* Removes and returns the text before the first `separator`, which is removed too. If there is no
 * separator, it takes everything. */
Span span_take_until(Span *rest, char separator);

/* Removes and returns the next word. The result is empty if only white space is left. */
Span span_take_word(Span *rest);

/* Reads a whole number from `low` to `high`, written in digits alone. */
bool span_to_number(Span span, uint32_t low, uint32_t high, uint32_t *number);

/* A 32-bit FNV-1a hash. It detects accidents, not cheating. */
uint32_t span_hash(Span span);

#endif
