/* The settings file: options and steering keys as "name = value" lines, which players may edit. */
#ifndef SNAKE_FORMATS_SETTINGS_H
#define SNAKE_FORMATS_SETTINGS_H

#include "options/options.h"

enum { SETTINGS_FILE_LIMIT = 1 << 20 };

/* Applies a file to `options`. Each bad line goes to `sink` and the others still count.
 * Fails only if the file is not text. */
bool settings_parse(Span file, Options *options, ProblemSink sink, Problem *problem);

/* Appends a line for each setting in which `after` differs from `before`. */
void settings_write_changes(const Options *before, const Options *after, Text *changes);

/* Appends the changes that reset a page of Options. Each is a setting's name with no value. */
void settings_forget_page(OptionPage page, Text *changes);

/* The same for two players' keys. */
void settings_forget_player_keys(Text *changes);

/* Appends a copy of `file` with the changes made. A change with no value deletes that setting's
 * lines. Comments, unknown settings and line endings are kept. A steering key that the changes bind
 * is removed from any other direction.
 *
 * Fails if the file is not text. It also fails, with `is_temporary` set, if the result would be
 * over the size limit. */
bool settings_update(Span file, Span changes, Text *updated, Problem *problem);

#endif
