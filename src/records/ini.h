/* Splits one line of an INI file. Each host supplies this function: the desktop with inih, and
 * the browser, which has no system libraries and reads only what Snake wrote, with a plain split.
 */
#ifndef SNAKE_RECORDS_INI_H
#define SNAKE_RECORDS_INI_H

#include "records/text.h"

typedef enum { INI_NOTHING, INI_ENTRY, INI_MALFORMED } IniLine;

/* For an entry, points `key` and `value` into `line`, trimmed. The value still has its quotes and
 * any comment after it. A blank line, a comment and a section header are INI_NOTHING. */
IniLine ini_split_line(Span line, Span *key, Span *value);

#endif
