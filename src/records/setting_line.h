/* One line of the settings file, as both reading and updating the file see it. */
#ifndef SNAKE_RECORDS_SETTING_LINE_H
#define SNAKE_RECORDS_SETTING_LINE_H

#include "model/cell.h"
#include "records/ini.h"
#include "records/option_table.h"

/* A setting is an OptionId, or after those the keys of one Direction. */
enum {
    UNKNOWN_SETTING = -1,
    FIRST_KEY_SETTING = OPTION_COUNT,
    SETTING_COUNT = OPTION_COUNT + DIRECTION_COUNT
};

typedef struct {
    int setting;
    Span key;
    Span value; /* with its quotes, without its comment */
} SettingLine;

/* Takes a line apart. Unless it is an entry with a known key, its setting is UNKNOWN_SETTING. */
IniLine setting_line_read(Span line, SettingLine *entry);

/* A value without the quotes round it, if it has any. */
Span setting_line_unquote(Span value);

#endif
