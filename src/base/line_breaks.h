/* Where a line of text may end. */
#ifndef SNAKE_BASE_LINE_BREAKS_H
#define SNAKE_BASE_LINE_BREAKS_H

#include <stddef.h>

/* The next place after the byte `from` at which a line may end. That is at a plain space or a
 * newline, at the text's end, or beside a Japanese or Chinese character, unless punctuation or a
 * small kana would be parted from its neighbour. */
size_t line_breaks_next(const char *text, size_t from);

#endif
