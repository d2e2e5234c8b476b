/* A file's name may hold any bytes. Where plain quotes cannot carry it, it is written as shells
 * read it: $'two\012lines', with three octal digits for each awkward byte. */
#ifndef SNAKE_FORMATS_ESCAPED_NAME_H
#define SNAKE_FORMATS_ESCAPED_NAME_H

#include "base/text.h"

/* Whether a name is all text that survives being shown, and being read by lines.h. */
bool name_is_plain_text(const char *name);

/* Appends a name in the escaped form, which holds no quote or comment sign but its own. */
void escaped_name_write(const char *name, Text *text);

/* Appends the name that a value in the escaped form stands for. Returns false for any other. */
bool escaped_name_read(Span value, Text *name);

#endif
