/* snake export and snake import */
#include "formats/bundle_text.h"
#include "platform/cli/commands.h"
#include "platform/desktop/desktop_host.h"
#include "platform/desktop/files.h"
#include "storage/bundle_export.h"
#include "storage/bundle_import.h"

#include <stdio.h>

typedef bool Work(Store *store, const char *path, Problem *problem);

static void warn(void *host, const Problem *problem) {
    host_warn(host, problem->text);
}

static Status run_with_store(const CommandLine *line, Work *work, Problem *problem) {
    Host host = {.program = line->program};
    Store store = store_new(&host, (ProblemSink){warn, &host});
    bool is_done = work(&store, line->file, problem) || problem_locate(problem, "%s", line->file);
    worker_stop(&host.worker);
    store_tick(&store, 0);
    if (is_done && store.saver.has_reported_failure) {
        is_done = problem_set(problem, "not everything could be saved");
    }
    store_free(&store);
    return is_done ? STATUS_DONE : STATUS_FAILED;
}

static bool export_to(Store *store, const char *path, Problem *problem) {
    Options settings = options_default();
    Text file = {0};
    store_load_settings(store, &settings);
    store_find_games(store, date_of(host_date(store->saver.host, false)));
    worker_stop(&store->saver.host->worker); /* an earlier Snake's game is then among the scores */
    bool is_done = bundle_export(store, &settings, &file, problem) &&
                   file_write(path, text_span(&file), WAIT_FOR_EVER, problem);
    text_free(&file);
    return is_done;
}

static bool import_from(Store *store, const char *path, Problem *problem) {
    Options settings = options_default();
    Text file = {0};
    bool is_done = file_read(path, BUNDLE_FILE_LIMIT, &file, problem) == READ_DONE &&
                   bundle_import(store, text_span(&file), &settings, problem);
    if (is_done) {
        puts(problem->text);
    }
    text_free(&file);
    return is_done;
}

Status command_export(const CommandLine *line, Problem *problem) {
    return run_with_store(line, export_to, problem);
}

Status command_import(const CommandLine *line, Problem *problem) {
    return run_with_store(line, import_from, problem);
}
