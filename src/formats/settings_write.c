/* The writing half of settings.h. */
#include "formats/lines.h"
#include "formats/setting_line.h"
#include "formats/settings.h"

#include <string.h>

typedef struct {
    Span line; /* empty if the setting stays as it is */
    Span value;
    bool is_written;
} Change;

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

bool settings_update(Span file, Span changes, Text *updated, Problem *problem) {
    Change by_setting[SETTING_COUNT] = {0};
    while (changes.length > 0) {
        SettingLine entry;
        Span line = span_take_until(&changes, '\n');
        setting_line_read(line, &entry);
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
