#include "storage/saving.h"

#include "base/memory.h"
#include "formats/replay_text.h"
#include "formats/scores_text.h"
#include "formats/settings.h"
#include "storage/loading.h"

#include <stdlib.h>

typedef struct Task Task;
struct Task {
    Job job; /* first, so that a Job is its Task */
    bool (*work)(Task *task);
    Host *host;
    File file;
    Replay game;
    Score score;
    Text changes;
    Text contents;

    StoredState found;
    Problem notice; /* about what was found */
    bool has_failed;
    Problem failure;
};

static bool run(Job *job) {
    Task *task = (Task *)job;
    int lock = host_lock(task->host, task->file);
    task->has_failed = !task->work(task);
    host_unlock(task->host, lock);
    return task->has_failed || stored_state_has_notice(task->found);
}

static Task *task_new(Saver *saver, bool (*work)(Task *), File file, const Replay *game) {
    Task *task = memory_new(sizeof *task);
    *task = (Task){.job = {.run = run}, .work = work, .host = saver->host, .file = file};
    if (game != NULL) {
        task->game = replay_copy(game);
    }
    return task;
}

static void submit(Saver *saver, Task *task) {
    saver->jobs_waiting++;
    host_defer(saver->host, &task->job);
}

static bool write_contents(Task *task) {
    return stored_file_write(task->host, task->file, text_span(&task->contents), &task->failure);
}

static bool write_game_to(Task *task, File file) {
    Text text = {0};
    bool is_written = replay_text_write(&task->game, &text, &task->failure) &&
                      stored_file_write(task->host, file, text_span(&text), &task->failure);
    text_free(&text);
    return is_written;
}

static bool update_settings(Span contents, void *context, Problem *problem) {
    Task *task = context;
    return settings_update(contents, text_span(&task->changes), &task->contents, problem);
}

static bool write_settings(Task *task) {
    Reading reading = {task->file, SETTINGS_FILE_LIMIT, update_settings, task};
    task->found = stored_file_load(task->host, reading, &task->notice);
    if (task->found != STORED_READ) {
        update_settings(span_of(""), task, &task->failure);
    }
    return task->found == STORED_UNTOUCHABLE || write_contents(task);
}

void save_settings(Saver *saver, const Options *before, const Options *after) {
    Task *task = task_new(saver, write_settings, (File){FILE_SETTINGS, NULL}, NULL);
    settings_write_changes(before, after, &task->changes);
    submit(saver, task);
}

/* Returns whether the file holds the task's own game. */
static bool inspect_replay(Task *task, File file) {
    Replay old = {0};
    task->found = stored_file_load(task->host, reading_of_replay(file, &old), &task->notice);
    replay_free(&old);
    return task->found == STORED_READ && old.seed == task->game.seed &&
           rules_equal(&old.rules, &task->game.rules);
}

static bool write_replay(Task *task) {
    /* The player chose where a recording goes, and so what it replaces. */
    if (task->file.kind != FILE_RECORDING) {
        inspect_replay(task, task->file);
    }
    return task->found == STORED_UNTOUCHABLE || write_game_to(task, task->file);
}

void save_replay(Saver *saver, File file, const Replay *game) {
    submit(saver, task_new(saver, write_replay, file, game));
}

void save_game(Saver *saver, const Replay *game) {
    save_replay(saver, SAVED_GAME, game);
}

static bool restore_saved_game(Task *task) {
    inspect_replay(task, task->file);
    return task->found != STORED_MISSING || inspect_replay(task, LAST_REPLAY) ||
           write_game_to(task, task->file);
}

void save_game_again(Saver *saver, const Replay *game) {
    submit(saver, task_new(saver, restore_saved_game, SAVED_GAME, game));
}

static bool remove_saved_game(Task *task) {
    if (inspect_replay(task, task->file)) {
        host_remove(task->host, task->file);
    }
    return true;
}

void save_game_as_over(Saver *saver, const Replay *game) {
    submit(saver, task_new(saver, remove_saved_game, SAVED_GAME, game));
}

static bool enter_score(Task *task, ScoreList *list, ScoreList *dropped) {
    scores_add(list, &task->score);
    scores_rank(list, dropped);
    if (scores_rank_of(list, &task->score) == 0) {
        return true;
    }
    scores_text_write(list, &task->contents);
    if (task->contents.length > SCORES_FILE_LIMIT) {
        return problem_set(&task->failure, "Cannot save the score: the scores file is full");
    }
    /* The score goes first: on a nearly full disk it matters more than its replay. */
    if (!write_contents(task)) {
        return false;
    }
    for (size_t i = 0; i < dropped->count; i++) {
        host_remove(task->host, (File){FILE_REPLAY, dropped->scores[i].replay});
    }
    return write_game_to(task, (File){FILE_REPLAY, task->score.replay});
}

static bool write_score(Task *task) {
    ScoreList list = {0};
    ScoreList dropped = {0};
    task->found = load_scores(task->host, &list, &task->notice);
    bool is_done = task->found == STORED_UNTOUCHABLE || enter_score(task, &list, &dropped);
    scores_free(&list);
    scores_free(&dropped);
    return is_done;
}

void save_score(Saver *saver, const Score *score, const Replay *game) {
    Task *task = task_new(saver, write_score, (File){FILE_SCORES, NULL}, game);
    task->score = *score;
    submit(saver, task);
}

static void report_once(Saver *saver, bool *has_reported, const Problem *problem) {
    if (!*has_reported) {
        saver->sink.report(saver->sink.context, problem);
    }
    *has_reported = true;
}

void saver_collect(Saver *saver) {
    for (Job *job = host_finished_job(saver->host); job != NULL;
         job = host_finished_job(saver->host)) {
        Task *task = (Task *)job;
        if (task->found == STORED_SET_ASIDE) {
            saver->sink.report(saver->sink.context, &task->notice);
        } else if (task->found == STORED_UNTOUCHABLE) {
            report_once(saver, &saver->has_reported_untouchable, &task->notice);
        }
        if (task->has_failed) {
            problem_set(&task->failure, "%s. You can play on, but this is not kept.",
                        task->failure.text);
            report_once(saver, &saver->has_reported_failure, &task->failure);
        }
        replay_free(&task->game);
        text_free(&task->changes);
        text_free(&task->contents);
        free(task);
        saver->jobs_waiting--;
    }
}
