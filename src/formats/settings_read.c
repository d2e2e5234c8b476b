/* The reading half of settings.h. */
#include "formats/escaped_name.h"
#include "formats/key_list.h"
#include "formats/lines.h"
#include "formats/setting_line.h"
#include "formats/settings.h"

enum { MOST_REPORTS = 100 };

/* The keys as the file lists them. Conflicts can be judged only once all four lists are known. */
typedef struct {
    Bindings wanted;
    int32_t line_numbers[DIRECTION_COUNT];
    int32_t last_line_number;
    SeatKeys given; /* those of the two players' keys that lines have set so far */
} KeyLists;

static bool read_option(OptionId option, Span value, Options *options, Problem *problem) {
    Text name = {0};
    bool is_escaped = OPTION_TABLE[option].takes_file && escaped_name_read(value, &name);
    bool is_set = options_set(options, option,
                              is_escaped ? text_span(&name) : setting_line_unquote(value), problem);
    text_free(&name);
    return is_set;
}

static bool read_seat_key(int place, Span name, SeatKeys *given, SeatKeys *keys, Problem *problem) {
    int seat = place / DIRECTION_COUNT;
    Direction way = (Direction)(place % DIRECTION_COUNT);
    Key key = key_from_name(name);
    if (key == KEY_NONE) {
        return problem_set(problem, "'%.*s' is not the name of one key", SPAN_QUOTE(name));
    }
    int owner = seat;
    Direction owned = way;
    if (seat_keys_find(given, key, &owner, &owned) && (owner != seat || owned != way)) {
        return problem_set(problem, "%s is already keys%d-%s", key_name(key), owner + 1,
                           DIRECTION_NAMES[owned]);
    }
    if (!seat_keys_set(keys, seat, way, key, key_name(key), problem)) {
        return false;
    }
    given->keys[seat][way] = key;
    return true;
}

static bool apply_line(Span line, int32_t number, Options *options, KeyLists *lists,
                       Problem *problem) {
    SettingLine entry;
    LineKind kind = setting_line_read(line, &entry);
    if (kind != LINE_ENTRY) {
        return kind == LINE_NOTHING ||
               problem_set(problem, "expected name = value, not '%.*s'", SPAN_QUOTE(line));
    }
    if (entry.setting == UNKNOWN_SETTING) {
        return problem_set(problem, "unknown setting '%.*s'", SPAN_QUOTE(entry.key));
    }
    if (entry.setting < FIRST_KEY_SETTING) {
        if (!read_option((OptionId)entry.setting, entry.value, options, problem)) {
            return false;
        }
        options->line_numbers[entry.setting] = number;
        return true;
    }
    if (entry.setting >= FIRST_SEAT_KEY_SETTING) {
        return read_seat_key(entry.setting - FIRST_SEAT_KEY_SETTING,
                             setting_line_unquote(entry.value), &lists->given, &options->seat_keys,
                             problem);
    }
    int way = entry.setting - FIRST_KEY_SETTING;
    if (!key_list_read(setting_line_unquote(entry.value), lists->wanted.keys[way], problem)) {
        return false;
    }
    lists->line_numbers[way] = lists->last_line_number = number;
    return true;
}

/* Binds the listed keys, then gives the other directions what is left of their usual keys. */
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
