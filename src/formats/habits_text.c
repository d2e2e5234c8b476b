#include "formats/habits_text.h"

#include "formats/lines.h"

enum { VERSION = 1, LARGEST_VALUE = 32767 };

static const char *const NAMES[HABIT_COUNT] = {[HABIT_MUTED] = "muted",
                                               [HABIT_TAUGHT] = "taught",
                                               [HABIT_WINDOW_WIDTH] = "window-width",
                                               [HABIT_WINDOW_HEIGHT] = "window-height",
                                               [HABIT_MAXIMIZED] = "maximized",
                                               [HABIT_FULLSCREEN] = "fullscreen"};

void habits_text_write_line(Habit habit, int32_t value, Text *text) {
    text_print(text, "%s %d\n", NAMES[habit], value);
}

void habits_text_write(const Habits *habits, Text *text) {
    text_print(text, "snake habits %d\n", VERSION);
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        habits_text_write_line(habit, habits->values[habit], text);
    }
}

void habits_text_apply(Span lines, Habits *habits) {
    while (lines.length > 0) {
        Span line = span_take_until(&lines, '\n');
        Span name = span_take_word(&line);
        uint32_t value = 0;
        bool is_number = span_to_number(span_trim(line), 0, LARGEST_VALUE, &value);
        for (Habit habit = 0; is_number && habit < HABIT_COUNT; habit++) {
            if (span_is(name, NAMES[habit])) {
                habits->values[habit] = (int32_t)value;
            }
        }
    }
}

bool habits_text_parse(Span file, Habits *habits, Problem *problem) {
    Lines lines;
    bool is_ours =
        lines_open(&lines, file, problem) && lines_read_header(&lines, "habits", VERSION, problem);
    for (Span line; is_ours && lines_next_filled(&lines, &line);) {
        habits_text_apply(line, habits);
    }
    lines_close(&lines);
    return is_ours;
}
