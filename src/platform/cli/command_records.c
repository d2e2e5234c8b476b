/* snake export and snake import */
#include "formats/backup.h"
#include "platform/cli/commands.h"
#include "platform/desktop/desktop_host.h"
#include "platform/desktop/files.h"
#include "storage/backup/export.h"
#include "storage/backup/import.h"
#include "storage/saved_games.h"

#include <stdio.h>

typedef bool Work(Store *store, const char *path, Problem *problem);

static void warn(void *host, const Problem *problem) {
    host_warn(host, problem->text);
}

static Status run_with_store(const CommandLine *line, Work *work, Problem *problem) {
    Host host = {.program = line->program};
    Store store = {&host, {warn, &host}};
    bool is_done = work(&store, line->file, problem);
    worker_stop(&host.worker);
    store_tick(&store, 0);
    if (is_done && store.has_reported_failure) {
        is_done = problem_set(problem, "not everything could be saved");
    }
    store_free(&store);
    return is_done ? STATUS_DONE : STATUS_FAILED;
}

static bool export_to(Store *store, const char *path, Problem *problem) {
    Text file = {0};
    saved_games_adopt(store, date_of(host_date(store->host, false)));
    bool is_done = backup_export(store, &file, problem) &&
                   file_write(path, text_span(&file), WAIT_FOR_EVER, problem);
    text_free(&file);
    return is_done || problem_locate(problem, "%s", path);
}

static bool import_from(Store *store, const char *path, Problem *problem) {
    Text file = {0};
    ImportResult result = {0};
    if (file_read(path, BACKUP_FILE_LIMIT, &file, problem) == READ_DONE) {
        backup_import(store, "%s", path, text_span(&file));
        worker_stop(&store->host->worker);
        backup_take_import(store, &result);
        *problem = result.message;
    } else {
        problem_locate(problem, "%s", path);
    }
    if (result.is_merged) {
        puts(problem->text);
    }
    text_free(&file);
    return result.is_merged;
}

Status command_export(const CommandLine *line, Problem *problem) {
    return run_with_store(line, export_to, problem);
}

Status command_import(const CommandLine *line, Problem *problem) {
    return run_with_store(line, import_from, problem);
}
