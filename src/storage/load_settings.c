#include "storage/load_settings.h"

#include "formats/settings.h"
#include "options/mazes.h"
#include "storage/maze_folder.h"

typedef struct {
    Host *host;
    Options *options;
    ProblemSink sink;
} SettingsLoad;

static void report_setting(void *context, const Problem *problem) {
    const SettingsLoad *load = context;
    Text place = {0};
    Problem located = *problem;
    host_name_file(load->host, (File){FILE_SETTINGS}, &place);
    problem_locate(&located, "%s", place.length > 0 ? place.bytes : "In your settings");
    problem_report(load->sink, &located);
    text_free(&place);
}

static bool parse_settings(Span contents, void *context, Problem *problem) {
    SettingsLoad *load = context;
    return settings_parse(contents, load->options, (ProblemSink){report_setting, load}, problem);
}

static void load_maze(SettingsLoad *load) {
    Options *options = load->options;
    Problem problem;
    ReadResult result = maze_folder_read(load->host, options, &problem);
    if (result == READ_MISSING) {
        options_explain_missing_maze(options, &problem);
    }
    if (result != READ_DONE) {
        options->values[OPTION_MAZE] = MAZE_NONE;
        problem_locate(&problem, "line %d", options->line_numbers[OPTION_MAZE]);
        report_setting(load, &problem);
    }
}

void load_settings(Saver *saver, Options *options) {
    SettingsLoad load = {saver->host, options, saver->sink};
    saver_load(saver, (Reading){{FILE_SETTINGS}, SETTINGS_FILE_LIMIT, parse_settings, &load});
    if (options->values[OPTION_MAZE] == MAZE_FROM_FILE) {
        load_maze(&load);
    }
}
