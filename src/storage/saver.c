#include "storage/saver.h"

#include <string.h>

enum { TIME_BETWEEN_TRIES = 3 * MICROSECONDS };

static void start(Saver *saver, Task *task) {
    memset(&task->result, 0, sizeof task->result);
    task->is_running = true;
    host_defer(saver->host, &task->job);
}

static void inherit_unsaved(Task *task, const Task *earlier) {
    Text changes = {0};
    text_add(&changes, text_span(&earlier->changes));
    text_add(&changes, text_span(&task->changes));
    text_free(&task->changes);
    task->changes = changes;
    task->is_quiet &= earlier->is_quiet;
    task->game.enters_score |= earlier->game.enters_score;
    task->game.is_unchanged &= earlier->game.is_unchanged;
    task->game.is_adopted |= earlier->game.is_adopted;
}

static void release_settled_tasks(Saver *saver) {
    for (Task **link = &saver->newest; *link != NULL;) {
        Task *task = *link;
        if (!task->is_running && (task->is_superseded || !task->is_owed)) {
            *link = task->older;
            task_free(task);
        } else {
            link = &task->older;
        }
    }
}

void saver_submit(Saver *saver, Task *task) {
    for (Task *earlier = saver->newest; earlier != NULL; earlier = earlier->older) {
        if (!earlier->is_superseded && earlier->file == task->file &&
            game_id_equals(&earlier->game.id, &task->game.id)) {
            inherit_unsaved(task, earlier);
            task->is_owed = earlier->is_owed;
            task->is_score_owed = earlier->is_score_owed;
            earlier->is_superseded = true;
        }
    }
    task->older = saver->newest;
    saver->newest = task;
    start(saver, task);
    release_settled_tasks(saver);
}

void saver_report(Saver *saver, const Finding *finding) {
    uint32_t bit = finding->state == STORED_UNTOUCHABLE ? 1U << finding->kind : 0;
    if (stored_state_has_notice(finding->state) && (saver->reported_untouchables & bit) == 0) {
        problem_report(saver->sink, &finding->notice);
    }
    saver->reported_untouchables |= bit;
}

StoredState saver_load(Saver *saver, Reading reading) {
    Finding finding = {reading.file.kind};
    ReadResult result = stored_file_read(saver->host, reading, &finding.notice);
    if (result != READ_FAILED) {
        return result == READ_DONE ? STORED_READ : STORED_MISSING;
    }
    int lock =
        host_lock(saver->host, (File){finding.kind == FILE_SETTINGS ? FILE_SETTINGS : FILE_SCORES});
    finding.state = stored_file_load(saver->host, reading, &finding.notice);
    host_unlock(saver->host, lock);
    saver_report(saver, &finding);
    return finding.state;
}

static void report_result(Saver *saver, const Task *task) {
    for (int32_t i = 0; i < task->result.finding_count; i++) {
        saver_report(saver, &task->result.findings[i]);
    }
    if (task->result.has_failed && !task->is_quiet && !saver->has_reported_failure) {
        Problem notice;
        problem_set(&notice, "%s. You can play on, and Snake will keep trying.",
                    task->result.failure.text);
        problem_report(saver->sink, &notice);
        saver->has_reported_failure = true;
    }
}

static bool has_owed_task(const Saver *saver) {
    for (const Task *task = saver->newest; task != NULL; task = task->older) {
        if (task->is_owed) {
            return true;
        }
    }
    return false;
}

void saver_collect(Saver *saver) {
    for (Job *job = host_finished_job(saver->host); job != NULL;
         job = host_finished_job(saver->host)) {
        Task *task = (Task *)job;
        report_result(saver, task);
        task->is_running = false;
        task->is_score_owed = task->result.is_score_unsaved;
        task->is_owed = task->result.has_failed || task->result.must_wait || task->is_score_owed;
    }
    release_settled_tasks(saver);
    saver->has_reported_failure &= has_owed_task(saver);
}

static Task *oldest_waiting(const Saver *saver) {
    Task *oldest = NULL;
    for (Task *task = saver->newest; task != NULL; task = task->older) {
        oldest = !task->is_running && (task->result.has_failed || task->result.must_wait) ? task
                                                                                          : oldest;
    }
    return oldest;
}

void saver_retry(Saver *saver) {
    for (Task *task = oldest_waiting(saver); task != NULL; task = oldest_waiting(saver)) {
        start(saver, task);
    }
}

void saver_retry_when_due(Saver *saver, int64_t now) {
    if (oldest_waiting(saver) == NULL) {
        saver->last_try = now;
    } else if (now - saver->last_try >= TIME_BETWEEN_TRIES) {
        saver->last_try = now;
        saver_retry(saver);
    }
}

bool saver_is_busy(const Saver *saver) {
    for (const Task *task = saver->newest; task != NULL; task = task->older) {
        if (task->is_running) {
            return true;
        }
    }
    return false;
}

const Task *saver_find_game(const Saver *saver, const GameId *id) {
    const Task *task = saver->newest;
    while (task != NULL && (task->file != FILE_SCORES || !game_id_equals(&task->game.id, id))) {
        task = task->older;
    }
    return task;
}

void saver_free(Saver *saver) {
    saver_collect(saver);
    for (Task *task = saver->newest; task != NULL; task = task->older) {
        task->is_superseded = true;
    }
    release_settled_tasks(saver);
}
