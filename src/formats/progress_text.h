/* The progress file, as docs/journey.md describes it. */
#ifndef SNAKE_FORMATS_PROGRESS_TEXT_H
#define SNAKE_FORMATS_PROGRESS_TEXT_H

#include "base/problem.h"
#include "records/progress.h"

enum { PROGRESS_FILE_LIMIT = 4 << 20 };

/* Appends the file. */
void progress_text_write(const Progress *progress, Text *text);

/* Merges a file into `progress`. If the file is damaged, this fails with the first error, but still
 * merges every valid line. */
bool progress_text_parse(Span file, Progress *progress, Problem *problem);

/* Merges the valid lines into `progress`, and skips any others. */
void progress_text_apply(Span lines, Progress *progress);

#endif
