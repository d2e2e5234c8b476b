/* The writing half of settings.h. */
#include "formats/escaped_name.h"
#include "formats/key_list.h"
#include "formats/key_merge.h"
#include "formats/lines.h"
#include "formats/setting_line.h"
#include "formats/settings.h"

#include <string.h>

typedef struct {
    Span line; /* empty if the setting stays as it is */
    Span value;
    bool is_written;
} Change;

static void write_value(const char *value, Text *text) {
    bool has_outer_blanks = span_trim(span_of(value)).length < strlen(value);
    if (has_outer_blanks || strchr(value, '"') != NULL || !name_is_plain_text(value)) {
        escaped_name_write(value, text);
    } else {
        text_print(text, strpbrk(value, " #;'") != NULL ? "\"%s\"" : "%s", value);
    }
}

static void write_line(const Options *options, int setting, Text *text) {
    if (setting >= FIRST_SEAT_KEY_SETTING) {
        int seat = (setting - FIRST_SEAT_KEY_SETTING) / DIRECTION_COUNT;
        int way = (setting - FIRST_SEAT_KEY_SETTING) % DIRECTION_COUNT;
        text_print(text, "keys%d-%s = %s", seat + 1, DIRECTION_NAMES[way],
                   key_name(options->seat_keys.keys[seat][way]));
    } else if (setting >= FIRST_KEY_SETTING) {
        text_print(text, "keys-%s = ", DIRECTION_NAMES[setting - FIRST_KEY_SETTING]);
        key_list_write(options->bindings.keys[setting - FIRST_KEY_SETTING], text);
    } else {
        Text value = {0};
        options_write(options, (OptionId)setting, &value);
        text_print(text, "%s = ", OPTION_TABLE[setting].name);
        write_value(text_string(&value), text);
        text_free(&value);
    }
    text_add(text, span_of("\n"));
}

static bool differs(const Options *a, const Options *b, int setting) {
    /* All eight go together, so that two running games cannot save one key for two jobs. */
    if (setting >= FIRST_SEAT_KEY_SETTING) {
        return memcmp(&a->seat_keys, &b->seat_keys, sizeof a->seat_keys) != 0;
    }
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

static void copy_line(Span line, Change changes[SETTING_COUNT], Text *updated) {
    SettingLine entry;
    setting_line_read(line, &entry);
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

/* Another game may have saved a chosen key for another direction, whose line must then change. */
static void write_key_changes(Span file, const Change changes[SETTING_COUNT], Text *lines) {
    Problem ignored;
    Bindings chosen = {0};
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        key_list_read(changes[FIRST_KEY_SETTING + way].value, chosen.keys[way], &ignored);
    }
    Options saved = options_default();
    settings_parse(file, &saved, (ProblemSink){0}, &ignored);
    Options merged = saved;
    merged.bindings = key_merge(&saved.bindings, &chosen);
    settings_write_changes(&saved, &merged, lines);
}

static bool copy_with_changes(Span file, Change by_setting[SETTING_COUNT], Text *updated,
                              Problem *problem) {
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
