/* The habits file, as docs/formats.md describes it. */
#ifndef SNAKE_FORMATS_HABITS_TEXT_H
#define SNAKE_FORMATS_HABITS_TEXT_H

#include "base/problem.h"
#include "records/habits.h"

enum { HABITS_FILE_LIMIT = 1 << 20 };

/* Appends the file. */
void habits_text_write(const Habits *habits, Text *text);

/* Applies a file to `habits`. */
bool habits_text_parse(Span file, Habits *habits, Problem *problem);

/* Appends the line for one habit. */
void habits_text_write_line(Habit habit, int32_t value, Text *text);

/* Applies such lines, skipping any that it does not know. */
void habits_text_apply(Span lines, Habits *habits);

#endif
