#include "formats/ui_state.h"

#include "formats/lines.h"

enum { VERSION = 1, LARGEST_VALUE = 32767 };

static const char *const NAMES[UI_FIELD_COUNT] = {[UI_MUTED] = "muted",
                                                  [UI_TAUGHT] = "taught",
                                                  [UI_TAUGHT_RELATIVE] = "taught-relative",
                                                  [UI_WINDOW_WIDTH] = "window-width",
                                                  [UI_WINDOW_HEIGHT] = "window-height",
                                                  [UI_MAXIMIZED] = "maximized",
                                                  [UI_FULLSCREEN] = "fullscreen"};

UiField ui_state_lesson(Steering steering) {
    return steering == STEERING_RELATIVE ? UI_TAUGHT_RELATIVE : UI_TAUGHT;
}

void ui_state_write_line(UiField field, int32_t value, Text *text) {
    text_print(text, "%s %d\n", NAMES[field], value);
}

void ui_state_write(const UiState *state, Text *text) {
    text_print(text, "snake habits %d\n", VERSION);
    for (UiField field = 0; field < UI_FIELD_COUNT; field++) {
        ui_state_write_line(field, state->values[field], text);
    }
}

void ui_state_apply(Span lines, UiState *state) {
    while (lines.length > 0) {
        Span line = span_take_until(&lines, '\n');
        Span name = span_take_word(&line);
        uint32_t value = 0;
        bool is_number = span_to_number(span_trim(line), 0, LARGEST_VALUE, &value);
        for (UiField field = 0; is_number && field < UI_FIELD_COUNT; field++) {
            if (span_is(name, NAMES[field])) {
                state->values[field] = (int32_t)value;
            }
        }
    }
}

bool ui_state_parse(Span file, UiState *state, Problem *problem) {
    Lines lines;
    bool is_ours =
        lines_open(&lines, file, problem) && lines_read_header(&lines, "habits", VERSION, problem);
    for (Span line; is_ours && lines_next_filled(&lines, &line);) {
        ui_state_apply(line, state);
    }
    lines_close(&lines);
    return is_ours;
}
