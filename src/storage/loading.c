#include "storage/loading.h"

#include "formats/maze_text.h"
#include "formats/replay_text.h"
#include "formats/scores_text.h"
#include "formats/settings.h"
#include "options/mazes.h"

static bool parse_scores(Span contents, void *list, Problem *problem) {
    return scores_text_parse(contents, list, problem);
}

Reading reading_of_scores(ScoreList *list) {
    return (Reading){{FILE_SCORES, NULL}, SCORES_FILE_LIMIT, parse_scores, list};
}

static bool parse_replay(Span contents, void *replay, Problem *problem) {
    return replay_text_parse(contents, replay, problem);
}

Reading reading_of_replay(File file, Replay *replay) {
    return (Reading){file, REPLAY_FILE_LIMIT, parse_replay, replay};
}

typedef struct {
    Host *host;
    Options *options;
    ProblemSink sink;
} SettingsLoad;

static void report_setting(void *context, const Problem *problem) {
    const SettingsLoad *load = context;
    Text name = {0};
    Problem located = *problem;
    host_name_file(load->host, (File){FILE_SETTINGS, NULL}, &name);
    problem_locate(&located, "%s", text_string(&name));
    load->sink.report(load->sink.context, &located);
    text_free(&name);
}

static bool parse_settings(Span contents, void *context, Problem *problem) {
    SettingsLoad *load = context;
    return settings_parse(contents, load->options, (ProblemSink){report_setting, load}, problem);
}

static bool parse_maze(Span contents, void *maze, Problem *problem) {
    return maze_text_parse(contents, maze, problem);
}

static void load_maze(SettingsLoad *load) {
    Options *options = load->options;
    Problem problem;
    Reading reading = {
        {FILE_MAZE, options->maze_path}, MAZE_FILE_LIMIT, parse_maze, &options->file_maze};
    ReadResult result = stored_file_read(load->host, reading, &problem);
    if (result == READ_MISSING) {
        options_explain_missing_maze(options, &problem);
    }
    if (result != READ_DONE) {
        options->values[OPTION_MAZE] = MAZE_NONE;
        problem_locate(&problem, "line %d", options->line_numbers[OPTION_MAZE]);
        report_setting(load, &problem);
    }
}

StoredState load_settings(Host *host, Options *options, ProblemSink sink) {
    SettingsLoad load = {host, options, sink};
    Problem problem;
    Reading reading = {{FILE_SETTINGS, NULL}, SETTINGS_FILE_LIMIT, parse_settings, &load};
    StoredState state = stored_file_load(host, reading, &problem);
    if (stored_state_has_notice(state)) {
        sink.report(sink.context, &problem);
    }
    if (options->values[OPTION_MAZE] == MAZE_FROM_FILE) {
        load_maze(&load);
    }
    if (!options_check(options, &problem)) {
        int32_t line = options->line_numbers[OPTION_INITIAL_LENGTH];
        problem_locate(&problem, "line %d", line > 0 ? line : options->line_numbers[OPTION_MAZE]);
        report_setting(&load, &problem);
        options_fit_length(options);
    }
    return state;
}

StoredState load_scores(Host *host, ScoreList *list, Problem *notice) {
    Reading reading = reading_of_scores(list);
    StoredState state = stored_file_load(host, reading, notice);
    if (state == STORED_SET_ASIDE && list->count > 0) {
        Text rescued = {0};
        Problem ignored; /* they are still in the list, and in the file that was set aside */
        scores_text_write(list, &rescued);
        host_write(host, reading.file, text_span(&rescued), &ignored);
        text_free(&rescued);
    }
    return state;
}
