#include "formats/setting_line.h"

#include "base/unicode.h"
#include "options/keys.h"

#include <string.h>

/* ---- Lines ---- */

static bool is_quote(char character) {
    return character == '"' || character == '\'';
}

/* Removes a comment after a value. A path may contain '#' or ';', so in a path a comment must
 * follow a space or a quote. */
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
    entry->value = without_comment(span_trim(line),
                                   entry->setting == OPTION_MAZE || entry->setting == OPTION_SITE);
    return LINE_ENTRY;
}

/* ---- Lists of keys ---- */

typedef struct {
    Key keys[KEYS_PER_DIRECTION];
    size_t columns[KEYS_PER_DIRECTION];
    size_t count;
    size_t gaps;
} Listed;

static bool read_between_commas(Span part, Listed *listed, Problem *problem) {
    listed->gaps += span_trim(part).length == 0;
    for (Span name = span_take_word(&part); name.length > 0; name = span_take_word(&part)) {
        if (listed->count == KEYS_PER_DIRECTION) {
            return problem_set(problem, "a direction has at most %d keys", KEYS_PER_DIRECTION);
        }
        Key key = key_from_name(name);
        if (key == KEY_NONE) {
            return problem_set(problem, "'%s' is not the name of a key", span_quote(name).text);
        }
        listed->columns[listed->count] = listed->count + listed->gaps;
        listed->keys[listed->count++] = key;
    }
    return true;
}

bool key_list_read(Span list, Key keys[KEYS_PER_DIRECTION], Problem *problem) {
    Listed listed = {0};
    while (list.length > 0) {
        if (!read_between_commas(span_take_until(&list, ','), &listed, problem)) {
            return false;
        }
    }
    if (listed.count == 0) {
        return problem_set(problem, "a direction needs at least one key");
    }
    /* If the commas would push a key past the last column, they are ignored. */
    bool gaps_fit = listed.columns[listed.count - 1] < KEYS_PER_DIRECTION;
    memset(keys, KEY_NONE, KEYS_PER_DIRECTION);
    for (size_t i = 0; i < listed.count; i++) {
        keys[gaps_fit ? listed.columns[i] : i] = listed.keys[i];
    }
    return true;
}

void key_list_write(const Key keys[KEYS_PER_DIRECTION], Text *text) {
    size_t columns = KEYS_PER_DIRECTION;
    while (columns > 0 && keys[columns - 1] == KEY_NONE) {
        columns--;
    }
    const char *separator = memchr(keys, KEY_NONE, columns) != NULL ? ", " : " ";
    for (size_t i = 0; i < columns; i++) {
        text_print(text, "%s%s", i > 0 ? separator : "",
                   keys[i] != KEY_NONE ? key_name(keys[i]) : "");
    }
}

/* ---- Escaped file names ---- */

enum { ESCAPE_LENGTH = 4 };

/* The length of the character at the front, or 0 unless it is plain text. */
static size_t plain_length(const char *at) {
    bool is_lost_in_reading =
        strncmp(at, "\xC2\xA0", 2) == 0 || strncmp(at, "\xEF\xBB\xBF", 3) == 0;
    return is_lost_in_reading ? 0 : unicode_printable_length(span_of(at));
}

/* Whether a name has only printable characters, which lines.h will read back unchanged. */
static bool name_is_plain_text(const char *name) {
    while (plain_length(name) > 0) {
        name += plain_length(name);
    }
    return *name == '\0';
}

/* Appends a name in the form $'...'. Quotes and comment signs in the name are escaped too. */
static void escaped_name_write(const char *name, Text *text) {
    text_add(text, span_of("$'"));
    while (*name != '\0') {
        size_t length = strchr("\\'\"#;", *name) == NULL ? plain_length(name) : 0;
        if (length > 0) {
            text_add(text, (Span){name, length});
            name += length;
        } else {
            text_print(text, "\\%03o", (unsigned char)*name++);
        }
    }
    text_add(text, span_of("'"));
}

/* The byte that an escape at the front stands for, or 0 if there is none. */
static char escaped_byte(Span rest) {
    if (rest.length < ESCAPE_LENGTH || rest.start[0] != '\\') {
        return 0;
    }
    int byte = 0;
    for (size_t i = 1; i < ESCAPE_LENGTH; i++) {
        if (rest.start[i] < '0' || rest.start[i] > '7') {
            return 0;
        }
        byte = byte * 8 + (rest.start[i] - '0');
    }
    return (char)(byte <= UINT8_MAX ? byte : 0);
}

bool escaped_name_read(Span value, Text *name) {
    if (value.length < 3 || memcmp(value.start, "$'", 2) != 0 ||
        value.start[value.length - 1] != '\'') {
        return false;
    }
    for (Span rest = {value.start + 2, value.length - 3}; rest.length > 0;) {
        char byte = escaped_byte(rest);
        size_t used = byte != 0 ? ESCAPE_LENGTH : 1;
        text_add(name, (Span){byte != 0 ? &byte : rest.start, 1});
        span_take(&rest, used);
    }
    return true;
}

void setting_line_write_value(const char *value, Text *text) {
    bool has_outer_blanks = span_trim(span_of(value)).length < strlen(value);
    if (has_outer_blanks || strchr(value, '"') != NULL || !name_is_plain_text(value)) {
        escaped_name_write(value, text);
    } else {
        text_print(text, strpbrk(value, " #;'") != NULL ? "\"%s\"" : "%s", value);
    }
}
