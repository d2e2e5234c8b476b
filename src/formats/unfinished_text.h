/* The list of unfinished games, as docs/formats.md describes it. */
#ifndef SNAKE_FORMATS_UNFINISHED_TEXT_H
#define SNAKE_FORMATS_UNFINISHED_TEXT_H

#include "base/problem.h"
#include "records/unfinished.h"

enum { UNFINISHED_FILE_LIMIT = 1 << 20 };

/* Appends the file. */
void unfinished_text_write(const UnfinishedList *list, Text *text);

/* Parses a file. If it is damaged, this fails, but still gives the valid entries. */
bool unfinished_text_parse(Span file, UnfinishedList *list, Problem *problem);

#endif
