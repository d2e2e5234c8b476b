#include "storage/settings_file.h"

#include "formats/lines.h"
#include "formats/settings.h"
#include "options/mazes.h"
#include "storage/maze_folder.h"

static void report_line(void *context, const Problem *problem) {
    const Store *store = context;
    Text place = {0};
    Problem located = *problem;
    host_name_file(store->host, (File){FILE_SETTINGS}, &place);
    problem_locate(&located, place.length > 0 ? "%s" : N_("In your settings"), text_string(&place));
    problem_report(store->sink, &located);
    text_free(&place);
}

static bool keep_if_text(Span contents, void *text, Problem *problem) {
    Lines lines;
    bool is_text = lines_open(&lines, contents, problem);
    lines_close(&lines);
    text_add(text, is_text ? contents : span_of(""));
    return is_text;
}

static void apply(Span changes, void *text) {
    Text updated = {0};
    Problem ignored;
    settings_update(text_span(text), changes, &updated, &ignored);
    text_free(text);
    *(Text *)text = updated;
}

static StoredFile settings_text(Text *text) {
    return (StoredFile){{FILE_SETTINGS}, SETTINGS_FILE_LIMIT, text, keep_if_text, .apply = apply};
}

static void load_maze(Store *store, Options *options, ProblemSink sink) {
    Problem problem;
    ReadResult result = stored_file_read(store->host, chosen_maze_file(options), &problem);
    if (result == READ_MISSING) {
        options_explain_missing_maze(options, &problem);
    }
    if (result != READ_DONE) {
        options->values[OPTION_MAZE] = MAZE_NONE;
        problem_locate(&problem, "line %d", options->line_numbers[OPTION_MAZE]);
        problem_report(sink, &problem);
    }
}

static void load(Store *store, Options *options, ProblemSink sink) {
    Text text = {0};
    Problem ignored;
    store_load(store, settings_text(&text));
    settings_parse(text_span(&text), options, sink, &ignored);
    text_free(&text);
    if (options->values[OPTION_MAZE] == MAZE_FROM_FILE) {
        load_maze(store, options, sink);
    }
}

void settings_file_load(Store *store, Options *options) {
    load(store, options, (ProblemSink){report_line, store});
}

Options settings_file_read(Store *store) {
    Options options = options_default();
    load(store, &options, (ProblemSink){0});
    return options;
}

static bool write_updated(Write *write, Span old) {
    Text updated = {0};
    bool fits = settings_update(old, text_span(&write->text), &updated, &write->result.failure);
    if (!fits) {
        stored_file_blame(write->host, write->file, true, &write->result.failure);
    }
    bool is_written = fits && write_file(write, write->file, text_span(&updated));
    text_free(&updated);
    return is_written;
}

static bool run(Write *write) {
    Text old = {0};
    bool is_done = !write_load(write, settings_text(&old)) || write_updated(write, text_span(&old));
    text_free(&old);
    return is_done;
}

static const WriteType SETTINGS_WRITE = {run, write_absorb_lines};

void settings_file_forget_page(Store *store, OptionPage page) {
    Write *write = write_new(&SETTINGS_WRITE, (File){FILE_SETTINGS});
    settings_forget_page(page, &write->text);
    store_write(store, write);
}

void settings_file_forget_player_keys(Store *store) {
    Write *write = write_new(&SETTINGS_WRITE, (File){FILE_SETTINGS});
    settings_forget_player_keys(&write->text);
    store_write(store, write);
}

bool settings_file_save(Store *store, const Options *before, const Options *after) {
    Write *write = write_new(&SETTINGS_WRITE, (File){FILE_SETTINGS});
    settings_write_changes(before, after, &write->text);
    bool has_changes = write->text.length > 0;
    if (has_changes) {
        store_write(store, write);
    } else {
        write_free(write);
    }
    return has_changes;
}
