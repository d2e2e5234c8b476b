#include "records/settings.h"

#include "records/ini.h"
#include "records/lines.h"

#include <string.h>

/* A setting is an option, or after those the keys of one direction. */
enum { FIRST_KEY_SETTING = OPTION_COUNT, SETTING_COUNT = OPTION_COUNT + DIRECTION_COUNT };
enum { UNKNOWN_SETTING = -1, MOST_REPORTS = 100 };

typedef struct {
    int setting;
    Span key;
    Span value; /* with its quotes, without its comment */
} Entry;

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

static Span without_quotes(Span value) {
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
    if (span_is(span_take_until(&key, '-'), "keys") && direction_from_name(key, &direction)) {
        return FIRST_KEY_SETTING + (int)direction;
    }
    return UNKNOWN_SETTING;
}

static IniLine read_entry(Span line, Entry *entry) {
    entry->setting = UNKNOWN_SETTING;
    IniLine kind = ini_split_line(line, &entry->key, &entry->value);
    if (kind == INI_ENTRY) {
        entry->setting = find_setting(without_quotes(entry->key));
        entry->value = without_comment(entry->value, entry->setting == OPTION_MAZE);
    }
    return kind;
}

/* The keys as the file lists them. Conflicts can be judged only once all four lists are known. */
typedef struct {
    Bindings wanted;
    int32_t line_numbers[DIRECTION_COUNT];
    int32_t last_line_number;
} KeyLists;

static bool read_keys(Span list, Key keys[KEYS_PER_DIRECTION], Problem *problem) {
    Key found[KEYS_PER_DIRECTION] = {KEY_NONE};
    size_t count = 0;
    while (list.length > 0) {
        Span part = span_take_until(&list, ',');
        for (Span name = span_take_word(&part); name.length > 0; name = span_take_word(&part)) {
            if (count == KEYS_PER_DIRECTION) {
                return problem_set(problem, "a direction has at most %d keys", KEYS_PER_DIRECTION);
            }
            found[count] = key_from_name(name);
            if (found[count++] == KEY_NONE) {
                return problem_set(problem, "'%.*s' is not the name of a key", SPAN_QUOTE(name));
            }
        }
    }
    if (count == 0) {
        return problem_set(problem, "a direction needs at least one key");
    }
    memcpy(keys, found, sizeof found);
    return true;
}

static bool apply_line(Span line, int32_t number, Options *options, KeyLists *lists,
                       Problem *problem) {
    Entry entry;
    IniLine kind = read_entry(line, &entry);
    if (kind != INI_ENTRY) {
        return kind == INI_NOTHING ||
               problem_set(problem, "expected name = value, not '%.*s'", SPAN_QUOTE(line));
    }
    if (entry.setting == UNKNOWN_SETTING) {
        return problem_set(problem, "unknown setting '%.*s'", SPAN_QUOTE(entry.key));
    }
    Span value = without_quotes(entry.value);
    if (entry.setting < FIRST_KEY_SETTING) {
        if (!options_set(options, (OptionId)entry.setting, value, problem)) {
            return false;
        }
        options->line_numbers[entry.setting] = number;
        return true;
    }
    int way = entry.setting - FIRST_KEY_SETTING;
    if (!read_keys(value, lists->wanted.keys[way], problem)) {
        return false;
    }
    lists->line_numbers[way] = lists->last_line_number = number;
    return true;
}

static bool is_unbound(const Bindings *bindings, int way) {
    return memcmp(bindings->keys[way], (Key[KEYS_PER_DIRECTION]){KEY_NONE}, KEYS_PER_DIRECTION) ==
           0;
}

/* Binds the listed keys, then gives the other directions those of their usual keys that are left.
 */
static void bind_keys(const KeyLists *lists, Bindings *bindings, ProblemSink sink) {
    Bindings usual = *bindings;
    Problem problem;
    *bindings = (Bindings){0};
    for (int place = 0; place < DIRECTION_COUNT * KEYS_PER_DIRECTION; place++) {
        Direction way = (Direction)(place / KEYS_PER_DIRECTION);
        int32_t slot = place % KEYS_PER_DIRECTION;
        Key key = lists->wanted.keys[way][slot];
        if (key != KEY_NONE && !bindings_set(bindings, way, slot, key, &problem)) {
            problem_set(&problem, "line %d: %s %s", lists->line_numbers[way], key_name(key),
                        problem.text);
            sink.report(sink.context, &problem);
        }
    }
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        bool needs_usual = is_unbound(bindings, way);
        for (int32_t slot = 0; needs_usual && slot < KEYS_PER_DIRECTION; slot++) {
            bindings_set(bindings, (Direction)way, slot, usual.keys[way][slot], &problem);
        }
        if (is_unbound(bindings, way)) {
            problem_set(&problem, "line %d: no key is left to steer %s, so the usual keys are used",
                        lists->last_line_number, DIRECTION_NAMES[way]);
            sink.report(sink.context, &problem);
            *bindings = usual;
        }
    }
}

bool settings_parse(Span file, Options *options, ProblemSink sink, Problem *problem) {
    Lines lines;
    bool is_text = lines_open(&lines, file, problem);
    KeyLists lists = {0};
    int32_t reports = 0;
    for (Span line; is_text && lines_next_filled(&lines, &line);) {
        Problem bad_line;
        if (!apply_line(line, lines.number, options, &lists, &bad_line) &&
            reports++ < MOST_REPORTS) {
            lines_blame(&lines, &bad_line);
            sink.report(sink.context, &bad_line);
        }
    }
    bind_keys(&lists, &options->bindings, sink);
    lines_close(&lines);
    return is_text;
}

static void write_line(const Options *options, int setting, Text *text) {
    if (setting >= FIRST_KEY_SETTING) {
        const Key *keys = options->bindings.keys[setting - FIRST_KEY_SETTING];
        text_print(text, "keys-%s =", DIRECTION_NAMES[setting - FIRST_KEY_SETTING]);
        for (int slot = 0; slot < KEYS_PER_DIRECTION; slot++) {
            if (keys[slot] != KEY_NONE) {
                text_print(text, " %s", key_name(keys[slot]));
            }
        }
        text_add(text, span_of("\n"));
        return;
    }
    Text value = {0};
    options_write(options, (OptionId)setting, &value);
    const char *quote = strpbrk(text_string(&value), " #;") != NULL ? "\"" : "";
    text_print(text, "%s = %s%s%s\n", OPTION_TABLE[setting].name, quote, value.bytes, quote);
    text_free(&value);
}

static bool differs(const Options *a, const Options *b, int setting) {
    if (setting >= FIRST_KEY_SETTING) {
        int way = setting - FIRST_KEY_SETTING;
        return memcmp(a->bindings.keys[way], b->bindings.keys[way], KEYS_PER_DIRECTION) != 0;
    }
    return a->values[setting] != b->values[setting] ||
           (setting == OPTION_MAZE && strcmp(a->maze_path, b->maze_path) != 0);
}

void settings_write_changes(const Options *before, const Options *after, Text *changes) {
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        if (differs(before, after, setting)) {
            write_line(after, setting, changes);
        }
    }
}

typedef struct {
    Span line; /* empty if the setting stays as it is */
    Span value;
    bool is_written;
} Change;

static void copy_line(Span line, Change changes[SETTING_COUNT], Text *updated) {
    Entry entry;
    read_entry(line, &entry);
    if (entry.setting == UNKNOWN_SETTING || changes[entry.setting].line.length == 0) {
        text_add(updated, line);
        return;
    }
    size_t value_start = (size_t)(entry.value.start - line.start);
    size_t value_end = value_start + entry.value.length;
    text_add(updated, (Span){line.start, value_start});
    text_add(updated, changes[entry.setting].value);
    text_add(updated, span_of(entry.value.length == 0 && value_end < line.length ? " " : ""));
    text_add(updated, (Span){line.start + value_end, line.length - value_end});
    changes[entry.setting].is_written = true;
}

bool settings_update(Span file, Span changes, Text *updated, Problem *problem) {
    Change by_setting[SETTING_COUNT] = {0};
    while (changes.length > 0) {
        Entry entry;
        Span line = span_take_until(&changes, '\n');
        read_entry(line, &entry);
        if (entry.setting != UNKNOWN_SETTING) {
            by_setting[entry.setting] = (Change){line, entry.value, false};
        }
    }
    Lines lines;
    bool is_text = lines_open(&lines, file, problem);
    Span ending = span_of("\n");
    for (Span line; is_text && lines_next(&lines, &line);) {
        ending = lines.ending.length > 0 ? lines.ending : ending;
        copy_line(line, by_setting, updated);
        text_add(updated, ending);
    }
    for (int setting = 0; is_text && setting < SETTING_COUNT; setting++) {
        if (by_setting[setting].line.length > 0 && !by_setting[setting].is_written) {
            text_add(updated, by_setting[setting].line);
            text_add(updated, ending);
        }
    }
    lines_close(&lines);
    return is_text;
}
