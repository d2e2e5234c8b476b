/* The best scores file, as docs/formats.md describes it. */
#ifndef SNAKE_FORMATS_SCORES_TEXT_H
#define SNAKE_FORMATS_SCORES_TEXT_H

#include "records/scores.h"

enum { SCORES_FILE_LIMIT = 4 << 20 };

/* Appends the file for a ranked list. */
void scores_text_write(const ScoreList *list, Text *text);

/* Adds a file's scores to the list and ranks it. If the file is damaged, this fails with the first
 * error, but still adds every valid score. */
bool scores_text_parse(Span file, ScoreList *list, Problem *problem);

/* Appends the lines of a table that is not empty. */
void scores_text_write_table(ScoreTable table, Text *text);

/* Merges such lines into a ranked list. */
void scores_text_apply(Span rows, ScoreList *list);

#endif
