/* Where a line of text may end. */
#ifndef SNAKE_BASE_LINE_BREAKS_H
#define SNAKE_BASE_LINE_BREAKS_H

#include <stddef.h>

/* The next offset after `from` at which a line may end. A line may end at a plain space, a newline
 * or the end of the text. It may also end beside a Japanese or Chinese character, unless that would
 * separate punctuation or a small kana from its neighbour. */
size_t line_breaks_next(const char *text, size_t from);

#endif
