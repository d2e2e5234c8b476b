#include "storage/ui_state_file.h"

static bool parse(Span contents, void *state, Problem *problem) {
    return ui_state_parse(contents, state, problem);
}

static void format(const void *state, Text *contents) {
    ui_state_write(state, contents);
}

static void apply(Span changes, void *state) {
    ui_state_apply(changes, state);
}

StoredFile ui_state_file(UiState *state) {
    return (StoredFile){{FILE_UI_STATE}, UI_STATE_FILE_LIMIT, state, parse, format, apply};
}

static bool run(Write *write) {
    UiState state = {0};
    return write_lines(write, ui_state_file(&state));
}

static const WriteType UI_STATE_WRITE = {run, write_absorb_lines};

void ui_state_file_save(Store *store, const UiState *before, const UiState *after) {
    Write *write = write_new(&UI_STATE_WRITE, (File){FILE_UI_STATE});
    write->is_quiet = true;
    for (UiField field = 0; field < UI_FIELD_COUNT; field++) {
        if (before->values[field] != after->values[field]) {
            ui_state_write_line(field, after->values[field], &write->text);
            /* The player did not ask to save that a hint was shown, so that failure is not
             * reported. */
            write->is_quiet &= field == UI_TAUGHT || field == UI_TAUGHT_RELATIVE;
        }
    }
    store_write(store, write);
}
