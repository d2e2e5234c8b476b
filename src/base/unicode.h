/* Decodes the encodings in which editors save text, and checks UTF-8. The rest of Snake uses only
 * UTF-8. */
#ifndef SNAKE_BASE_UNICODE_H
#define SNAKE_BASE_UNICODE_H

#include "base/text.h"

/* Converts a file's bytes to UTF-8, which the caller frees. It recognises UTF-16 in either byte
 * order, with or without a byte order mark. Byte order marks are removed, and no-break spaces
 * become plain ones. Invalid UTF-8 is left as it is. */
Text unicode_decode(Span file);

/* How many bytes the well-formed UTF-8 character at the front has, or 0 if there is none. */
size_t unicode_character_length(Span span);

/* As unicode_character_length, but 0 for a control character too. */
size_t unicode_printable_length(Span span);

/* Replaces control characters and broken UTF-8 with '?', so that a string is safe to show. */
void unicode_make_printable(char *string);

/* Appends the printable characters of `text` to the string in a buffer of `size` bytes. Returns
 * false if they did not all fit. */
bool unicode_append(char *string, size_t size, Span text);

/* Removes a string's last character, if it has one. */
void unicode_remove_last(char *string);

#endif
