#include "storage/save_progress.h"

#include "formats/progress_text.h"
#include "storage/loading.h"

static bool write_progress(Task *task) {
    Progress progress = {0};
    Text text = {0};
    StoredState state = task_load(task, reading_of_progress(&progress));
    progress_text_apply(text_span(&task->changes), &progress);
    progress_text_write(&progress, &text);
    bool is_done =
        state == STORED_UNTOUCHABLE || task_write(task, (File){FILE_PROGRESS}, text_span(&text));
    text_free(&text);
    progress_free(&progress);
    return is_done;
}

Task *save_progress_task(Host *host, const Progress *news) {
    Task *task = task_new(host, FILE_PROGRESS, write_progress, NULL);
    progress_text_write(news, &task->changes);
    return task;
}
