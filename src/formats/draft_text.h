/* The editor's draft as text. Unlike a maze file, it keeps a start that is not valid yet. */
#ifndef SNAKE_FORMATS_DRAFT_TEXT_H
#define SNAKE_FORMATS_DRAFT_TEXT_H

#include "drawing/drawing.h"

enum { DRAFT_FILE_LIMIT = 1 << 20 };

/* Appends a draft. */
void draft_text_write(const Draft *draft, Text *text);

/* Reads one. */
bool draft_text_parse(Span file, Draft *draft, Problem *problem);

#endif
