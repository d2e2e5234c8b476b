#include "storage/task.h"

#include "base/memory.h"
#include "formats/replay_text.h"
#include "storage/loading.h"

#include <stdlib.h>

static bool run(Job *job) {
    Task *task = (Task *)job;
    int lock = host_lock(task->host, (File){task->file});
    bool is_done = task->work(task);
    host_unlock(task->host, lock);
    task->result.has_failed |= !is_done;
    return task->result.has_failed || task->result.finding_count > 0;
}

Task *task_new(Host *host, FileKind file, bool (*work)(Task *), const GameToSave *game) {
    Task *task = memory_new(sizeof *task);
    task->job.run = run;
    task->host = host;
    task->file = file;
    task->work = work;
    if (game != NULL) {
        task->game = *game;
        task->game.replay = replay_copy(&game->replay);
    }
    return task;
}

StoredState task_load(Task *task, Reading reading) {
    Finding finding = {reading.file.kind};
    finding.state = stored_file_load(task->host, reading, &finding.notice);
    task->result.must_wait |=
        finding.state == STORED_UNTOUCHABLE && !finding.notice.is_newer_format;
    if (stored_state_has_notice(finding.state) && task->result.finding_count < MAX_FINDINGS) {
        task->result.findings[task->result.finding_count++] = finding;
    }
    return finding.state;
}

Outcome task_peek(const Task *task, File file) {
    Replay replay = {0};
    Problem ignored;
    stored_file_read(task->host, reading_of_replay(file, &replay), &ignored);
    Outcome outcome = replay.outcome;
    replay_free(&replay);
    return outcome;
}

bool task_write(Task *task, File file, Span contents) {
    return stored_file_write(task->host, file, contents, &task->result.failure);
}

bool task_write_game(Task *task, File file) {
    Text text = {0};
    bool is_written = replay_text_write(&task->game.replay, &text, &task->result.failure) &&
                      task_write(task, file, text_span(&text));
    text_free(&text);
    return is_written;
}

void task_free(Task *task) {
    replay_free(&task->game.replay);
    text_free(&task->changes);
    text_free(&task->contents);
    free(task);
}
