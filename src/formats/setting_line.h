/* One line of the settings file, as both reading and updating the file see it. */
#ifndef SNAKE_FORMATS_SETTING_LINE_H
#define SNAKE_FORMATS_SETTING_LINE_H

#include "model/event.h"
#include "options/option_table.h"

/* A setting is an OptionId, after those the keys of one Direction, and then each Seat's four. */
enum {
    UNKNOWN_SETTING = -1,
    FIRST_KEY_SETTING = OPTION_COUNT,
    FIRST_SEAT_KEY_SETTING = FIRST_KEY_SETTING + DIRECTION_COUNT,
    SETTING_COUNT = FIRST_SEAT_KEY_SETTING + MAX_PLAYERS * DIRECTION_COUNT
};

typedef enum { LINE_NOTHING, LINE_ENTRY, LINE_MALFORMED } LineKind;

typedef struct {
    int setting;
    Span key;
    Span value; /* with its quotes, without its comment */
} SettingLine;

/* Takes "key = value" or "key: value" apart. A blank line, a comment and a section header are
 * LINE_NOTHING. Unless it is an entry with a known key, its setting is UNKNOWN_SETTING. */
LineKind setting_line_read(Span line, SettingLine *entry);

/* A value without the quotes round it, if it has any. */
Span setting_line_unquote(Span value);

#endif
