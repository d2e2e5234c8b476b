/* The records file, which carries a player's other files as its parts. docs/records.md describes
 * it. */
#ifndef SNAKE_FORMATS_BUNDLE_TEXT_H
#define SNAKE_FORMATS_BUNDLE_TEXT_H

#include "formats/bundle.h"

enum { BUNDLE_FILE_LIMIT = 16 << 20 };

/* Writes the file into an empty text. Fails if it is over the limit. */
bool bundle_text_write(const Bundle *bundle, Text *text, Problem *problem);

/* Whether a file begins as a records file of any version does. */
bool bundle_text_is_bundle(Span file);

/* Reads a file, and fails unless all of it and each of its parts is sound. Free the bundle either
 * way. */
bool bundle_text_parse(Span file, Bundle *bundle, Problem *problem);

#endif
