/* The encodings in which editors save text. Everything else in Snake sees UTF-8. */
#ifndef SNAKE_BASE_UNICODE_H
#define SNAKE_BASE_UNICODE_H

#include "base/text.h"

/* A file's bytes as UTF-8, for the caller to free, without byte order marks or no-break spaces.
 * UTF-16 is recognised in either byte order, with or without its mark. Other bytes stay. */
Text unicode_decode(Span file);

/* How many bytes the well-formed UTF-8 character at the front has, or 0 if there is none. */
size_t unicode_character_length(Span span);

/* As unicode_character_length, but 0 for a control character too. */
size_t unicode_printable_length(Span span);

/* Replaces control characters and broken UTF-8 with '?', so that a string is safe to show. */
void unicode_make_printable(char *string);

/* Appends the printable characters of `text` to a string in `size` bytes, for as long as they fit.
 * Returns whether they all did. */
bool unicode_append(char *string, size_t size, Span text);

/* Removes a string's last character, if it has one. */
void unicode_remove_last(char *string);

#endif
