#include "formats/setting_line.h"

#include "options/keys.h"

#include <string.h>

static bool is_quote(char character) {
    return character == '"' || character == '\'';
}

/* A path may hold '#' or ';', so there a comment must follow a blank. */
static Span without_comment(Span value, bool is_path) {
    const char *closing = NULL;
    if (value.length > 0 && is_quote(value.start[0])) {
        closing = memchr(value.start + 1, value.start[0], value.length - 1);
    }
    for (size_t i = closing != NULL ? (size_t)(closing - value.start) : 0; i < value.length; i++) {
        bool follows_word = i > 0 && strchr(" \t\"'", value.start[i - 1]) == NULL;
        if ((value.start[i] == '#' || value.start[i] == ';') && !(is_path && follows_word)) {
            value.length = i;
        }
    }
    return span_trim(value);
}

Span setting_line_unquote(Span value) {
    bool is_quoted = value.length >= 2 && is_quote(value.start[0]) &&
                     value.start[value.length - 1] == value.start[0];
    return is_quoted ? span_trim((Span){value.start + 1, value.length - 2}) : value;
}

static int find_setting(Span key) {
    OptionId option = OPTION_SIZE;
    Direction direction = DIRECTION_UP;
    if (option_find(key, &option)) {
        return (int)option;
    }
    static const char *const OWNERS[] = {"keys", "keys1", "keys2"};
    Span owner = span_take_until(&key, '-');
    for (int place = 0; place < 1 + MAX_PLAYERS; place++) {
        if (span_is(owner, OWNERS[place]) && direction_from_name(key, &direction)) {
            return FIRST_KEY_SETTING + place * DIRECTION_COUNT + (int)direction;
        }
    }
    return UNKNOWN_SETTING;
}

LineKind setting_line_read(Span line, SettingLine *entry) {
    entry->setting = UNKNOWN_SETTING;
    line = span_trim(line);
    if (line.length == 0 || strchr("#;[", line.start[0]) != NULL) {
        return LINE_NOTHING;
    }
    size_t split = 0;
    while (split < line.length && line.start[split] != '=' && line.start[split] != ':') {
        split++;
    }
    if (split == line.length) {
        return LINE_MALFORMED;
    }
    entry->key = span_trim(span_take_until(&line, line.start[split]));
    entry->setting = find_setting(setting_line_unquote(entry->key));
    entry->value = without_comment(span_trim(line), entry->setting == OPTION_MAZE);
    return LINE_ENTRY;
}
