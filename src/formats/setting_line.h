/* The syntax of one line of the settings file, and of its values: quoted text, lists of keys and
 * escaped file names. */
#ifndef SNAKE_FORMATS_SETTING_LINE_H
#define SNAKE_FORMATS_SETTING_LINE_H

#include "base/text.h"
#include "options/keys.h"
#include "options/option_table.h"

/* Settings are numbered: first each OptionId, then the keys of each Direction, and then the four
 * keys of each of two players. */
enum {
    UNKNOWN_SETTING = -1,
    FIRST_KEY_SETTING = OPTION_COUNT,
    FIRST_PLAYER_KEY_SETTING = FIRST_KEY_SETTING + DIRECTION_COUNT,
    SETTING_COUNT = FIRST_PLAYER_KEY_SETTING + MAX_PLAYERS * DIRECTION_COUNT
};

typedef enum { LINE_NOTHING, LINE_ENTRY, LINE_MALFORMED } LineKind;

typedef struct {
    int setting;
    Span key;
    Span value; /* with its quotes, without its comment */
} SettingLine;

/* Splits a line such as "key = value" or "key: value". A blank line, a comment and a section header
 * give LINE_NOTHING. `entry->setting` is UNKNOWN_SETTING unless the line has a known key. */
LineKind setting_line_read(Span line, SettingLine *entry);

/* A value without the quotes round it, if it has any. */
Span setting_line_unquote(Span value);

/* Reads one to three keys: "Up W I", or "Up, , I" with an empty column. On failure `keys` stay as
 * they were. */
bool key_list_read(Span list, Key keys[KEYS_PER_DIRECTION], Problem *problem);

/* Appends the keys. It uses commas only if an empty column comes before a key. */
void key_list_write(const Key keys[KEYS_PER_DIRECTION], Text *text);

/* Appends a value, in quotes if it needs them. A file's name may hold any bytes, so where quotes
 * are not enough it is escaped as shells read it: $'two\012lines'. */
void setting_line_write_value(const char *value, Text *text);

/* Decodes a value of the form $'...', and appends the result. Returns false if the value is not of
 * that form. */
bool escaped_name_read(Span value, Text *name);

#endif
