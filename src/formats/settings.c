#include "formats/settings.h"

#include "formats/lines.h"
#include "formats/setting_line.h"

#include <string.h>

/* ---- Reading ---- */

enum { MOST_REPORTS = 100 };

/* The keys as the file lists them. Conflicts can be judged only once all four lists are known. */
typedef struct {
    Bindings wanted;
    int32_t line_numbers[DIRECTION_COUNT];
    int32_t last_line_number;
    PlayerKeys given; /* those of the two players' keys that lines have set so far */
} KeyLists;

static bool read_option(OptionId option, Span value, Options *options, Problem *problem) {
    Text name = {0};
    bool is_escaped = OPTION_TABLE[option].takes_file && escaped_name_read(value, &name);
    bool is_set = options_set(options, option,
                              is_escaped ? text_span(&name) : setting_line_unquote(value), problem);
    text_free(&name);
    return is_set;
}

static bool read_player_key(int place, Span name, PlayerKeys *given, PlayerKeys *keys,
                            Problem *problem) {
    int player = place / DIRECTION_COUNT;
    Direction way = (Direction)(place % DIRECTION_COUNT);
    Key key = key_from_name(name);
    if (key == KEY_NONE) {
        return problem_set(problem, "'%s' is not the name of one key", span_quote(name).text);
    }
    int owner = player;
    Direction owned = way;
    if (player_keys_find(given, key, &owner, &owned) && (owner != player || owned != way)) {
        return problem_set(problem, "%s is already keys%d-%s", key_name(key), owner + 1,
                           DIRECTION_NAMES[owned]);
    }
    if (!player_keys_set(keys, player, way, key, key_name(key), problem)) {
        return false;
    }
    given->keys[player][way] = key;
    return true;
}

static bool apply_line(Span line, int32_t number, Options *options, KeyLists *lists,
                       Problem *problem) {
    SettingLine entry;
    LineKind kind = setting_line_read(line, &entry);
    if (kind != LINE_ENTRY) {
        return kind == LINE_NOTHING ||
               problem_set(problem, "expected name = value, not '%s'", span_quote(line).text);
    }
    if (entry.setting == UNKNOWN_SETTING) {
        return problem_set(problem, "unknown setting '%s'", span_quote(entry.key).text);
    }
    if (entry.setting < FIRST_KEY_SETTING) {
        if (!read_option((OptionId)entry.setting, entry.value, options, problem)) {
            return false;
        }
        options->line_numbers[entry.setting] = number;
        return true;
    }
    if (entry.setting >= FIRST_PLAYER_KEY_SETTING) {
        return read_player_key(entry.setting - FIRST_PLAYER_KEY_SETTING,
                               setting_line_unquote(entry.value), &lists->given,
                               &options->player_keys, problem);
    }
    int way = entry.setting - FIRST_KEY_SETTING;
    if (!key_list_read(setting_line_unquote(entry.value), lists->wanted.keys[way], problem)) {
        return false;
    }
    lists->line_numbers[way] = lists->last_line_number = number;
    return true;
}

/* Binds the listed keys. A direction that is left with none gets those of its usual keys that are
 * still free. */
static void bind_keys(const KeyLists *lists, Bindings *bindings, ProblemSink sink) {
    Bindings usual = *bindings;
    Problem problem;
    *bindings = (Bindings){0};
    for (int place = 0; place < DIRECTION_COUNT * KEYS_PER_DIRECTION; place++) {
        Direction way = (Direction)(place / KEYS_PER_DIRECTION);
        int32_t slot = place % KEYS_PER_DIRECTION;
        Key key = lists->wanted.keys[way][slot];
        if (key == KEY_NONE) {
            continue;
        }
        bool is_bound = bindings_set(bindings, way, slot, key, key_name(key), &problem);
        if (!is_bound) {
            problem_locate(&problem, "line %d", lists->line_numbers[way]);
            problem_report(sink, &problem);
        }
    }
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        bindings_fill_if_empty(bindings, way, &usual);
        if (!bindings_have_key(bindings, way)) {
            /* Translators: %s is up, down, left or right, as the file spells it. */
            problem_set(&problem, "line %d: no key is left to steer %s, so the usual keys are used",
                        lists->last_line_number, DIRECTION_NAMES[way]);
            problem_report(sink, &problem);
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
        bool is_applied = apply_line(line, lines.number, options, &lists, &bad_line);
        reports += !is_applied;
        if (!is_applied && reports <= MOST_REPORTS) {
            lines_blame(&lines, &bad_line);
            problem_report(sink, &bad_line);
        }
    }
    bind_keys(&lists, &options->bindings, sink);
    lines_close(&lines);
    return is_text;
}

/* ---- Writing ---- */

typedef struct {
    Span line;  /* empty if the setting stays as it is */
    Span value; /* empty if the setting is to be forgotten */
    bool is_written;
} Change;

static void write_name(int setting, Text *text) {
    if (setting >= FIRST_PLAYER_KEY_SETTING) {
        int key = setting - FIRST_PLAYER_KEY_SETTING;
        text_print(text, "keys%d-%s = ", key / DIRECTION_COUNT + 1,
                   DIRECTION_NAMES[key % DIRECTION_COUNT]);
    } else if (setting >= FIRST_KEY_SETTING) {
        text_print(text, "keys-%s = ", DIRECTION_NAMES[setting - FIRST_KEY_SETTING]);
    } else {
        text_print(text, "%s = ", OPTION_TABLE[setting].name);
    }
}

static void write_line(const Options *options, int setting, Text *text) {
    write_name(setting, text);
    if (setting >= FIRST_PLAYER_KEY_SETTING) {
        int key = setting - FIRST_PLAYER_KEY_SETTING;
        Key bound = options->player_keys.keys[key / DIRECTION_COUNT][key % DIRECTION_COUNT];
        text_add(text, span_of(key_name(bound)));
    } else if (setting >= FIRST_KEY_SETTING) {
        key_list_write(options->bindings.keys[setting - FIRST_KEY_SETTING], text);
    } else {
        Text value = {0};
        options_write(options, (OptionId)setting, &value);
        setting_line_write_value(text_string(&value), text);
        text_free(&value);
    }
    text_add(text, span_of("\n"));
}

static bool differs(const Options *a, const Options *b, int setting) {
    /* The two players' eight keys are saved together. Otherwise two running games could each save
     * the same key for a different job. */
    if (setting >= FIRST_PLAYER_KEY_SETTING) {
        return memcmp(&a->player_keys, &b->player_keys, sizeof a->player_keys) != 0;
    }
    if (setting >= FIRST_KEY_SETTING) {
        int way = setting - FIRST_KEY_SETTING;
        return memcmp(a->bindings.keys[way], b->bindings.keys[way], KEYS_PER_DIRECTION) != 0;
    }
    return a->values[setting] != b->values[setting] ||
           (setting == OPTION_MAZE && strcmp(a->maze_path, b->maze_path) != 0) ||
           (setting == OPTION_SITE && strcmp(a->site, b->site) != 0);
}

void settings_write_changes(const Options *before, const Options *after, Text *changes) {
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        if (differs(before, after, setting)) {
            write_line(after, setting, changes);
        }
    }
}

void settings_forget_page(OptionPage page, Text *changes) {
    for (int setting = 0; setting < FIRST_PLAYER_KEY_SETTING; setting++) {
        if (page == (setting < OPTION_COUNT ? OPTION_TABLE[setting].page : PAGE_KEYS)) {
            write_name(setting, changes);
            text_add(changes, span_of("\n"));
        }
    }
}

void settings_forget_player_keys(Text *changes) {
    for (int setting = FIRST_PLAYER_KEY_SETTING; setting < SETTING_COUNT; setting++) {
        write_name(setting, changes);
        text_add(changes, span_of("\n"));
    }
}

static void copy_line(Span line, Span ending, Change changes[SETTING_COUNT], Text *updated) {
    SettingLine entry;
    setting_line_read(line, &entry);
    if (entry.setting == UNKNOWN_SETTING || changes[entry.setting].line.length == 0) {
        text_add(updated, line);
        text_add(updated, ending);
        return;
    }
    if (changes[entry.setting].value.length == 0) {
        return;
    }
    size_t value_start = (size_t)(entry.value.start - line.start);
    size_t value_end = value_start + entry.value.length;
    text_add(updated, (Span){line.start, value_start});
    text_add(updated, changes[entry.setting].value);
    text_add(updated, span_of(entry.value.length == 0 && value_end < line.length ? " " : ""));
    text_add(updated, (Span){line.start + value_end, line.length - value_end});
    text_add(updated, ending);
    changes[entry.setting].is_written = true;
}

static void note_changes(Span lines, Change changes[SETTING_COUNT]) {
    while (lines.length > 0) {
        SettingLine entry;
        Span line = span_take_until(&lines, '\n');
        setting_line_read(line, &entry);
        if (entry.setting != UNKNOWN_SETTING) {
            changes[entry.setting] = (Change){line, entry.value, false};
        }
    }
}

/* A direction that has keys in `chosen` gets those. Any other keeps its `saved` keys, except those
 * that were chosen. If that leaves it with no key, it gets a free one. */
static Bindings merge_keys(const Bindings *saved, const Bindings *chosen) {
    Bindings merged = *chosen;
    Bindings usual = bindings_default();
    Problem taken;
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        bindings_fill_if_empty(&merged, way, saved);
    }
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        bindings_fill_if_empty(&merged, way, &usual);
        /* There are more letters than slots, so this ends. */
        for (Key letter = KEY_A; !bindings_have_key(&merged, way); letter++) {
            bindings_set(&merged, way, 0, letter, "", &taken);
        }
    }
    return merged;
}

/* Another running game may have saved one of the chosen keys for a different direction. That
 * direction's line must then change too. */
static void write_key_changes(Span file, const Change changes[SETTING_COUNT], Text *lines) {
    Problem ignored;
    Bindings chosen = {0};
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        key_list_read(changes[FIRST_KEY_SETTING + way].value, chosen.keys[way], &ignored);
    }
    Options saved = options_default();
    settings_parse(file, &saved, (ProblemSink){0}, &ignored);
    Options merged = saved;
    merged.bindings = merge_keys(&saved.bindings, &chosen);
    settings_write_changes(&saved, &merged, lines);
}

static bool copy_with_changes(Span file, Change by_setting[SETTING_COUNT], Text *updated,
                              Problem *problem) {
    Lines lines;
    bool is_text = lines_open(&lines, file, problem);
    Span ending = span_of("\n");
    for (Span line; is_text && lines_next(&lines, &line);) {
        ending = lines.ending.length > 0 ? lines.ending : ending;
        copy_line(line, ending, by_setting, updated);
    }
    for (int setting = 0; is_text && setting < SETTING_COUNT; setting++) {
        if (by_setting[setting].value.length > 0 && !by_setting[setting].is_written) {
            text_add(updated, by_setting[setting].line);
            text_add(updated, ending);
        }
    }
    lines_close(&lines);
    return is_text;
}

static bool check_size(size_t size, Problem *problem) {
    if (size > SETTINGS_FILE_LIMIT) {
        problem_set(problem, "the change would take it past its limit of %d MiB",
                    SETTINGS_FILE_LIMIT >> 20);
        problem->is_temporary = true;
    }
    return size <= SETTINGS_FILE_LIMIT;
}

bool settings_update(Span file, Span changes, Text *updated, Problem *problem) {
    Change by_setting[SETTING_COUNT] = {0};
    Text key_changes = {0};
    note_changes(changes, by_setting);
    write_key_changes(file, by_setting, &key_changes);
    note_changes(text_span(&key_changes), by_setting);
    size_t start = updated->length;
    bool is_copied = copy_with_changes(file, by_setting, updated, problem);
    text_free(&key_changes);
    return is_copied && check_size(updated->length - start, problem);
}
