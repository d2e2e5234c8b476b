#include "storage/save_choices.h"

#include "formats/habits_text.h"
#include "formats/lines.h"
#include "formats/settings.h"
#include "storage/loading.h"

static bool keep_if_text(Span contents, void *text, Problem *problem) {
    Lines lines;
    bool is_text = lines_open(&lines, contents, problem);
    lines_close(&lines);
    text_add(text, is_text ? contents : span_of(""));
    return is_text;
}

static bool write_updated_settings(Task *task, Span old) {
    Text updated = {0};
    File file = {FILE_SETTINGS};
    bool fits = settings_update(old, text_span(&task->changes), &updated, &task->result.failure);
    if (!fits) {
        stored_file_blame(task->host, file, true, &task->result.failure);
    }
    bool is_written = fits && task_write(task, file, text_span(&updated));
    text_free(&updated);
    return is_written;
}

static bool write_settings(Task *task) {
    Text old = {0};
    StoredState state =
        task_load(task, (Reading){{FILE_SETTINGS}, SETTINGS_FILE_LIMIT, keep_if_text, &old});
    bool is_done = state == STORED_UNTOUCHABLE || write_updated_settings(task, text_span(&old));
    text_free(&old);
    return is_done;
}

Task *save_settings_task(Host *host, const Options *before, const Options *after) {
    Task *task = task_new(host, FILE_SETTINGS, write_settings, NULL);
    settings_write_changes(before, after, &task->changes);
    return task;
}

static bool write_habits(Task *task) {
    Habits habits = {0};
    Text text = {0};
    StoredState state = task_load(task, reading_of_habits(&habits));
    habits_text_apply(text_span(&task->changes), &habits);
    habits_text_write(&habits, &text);
    bool is_done =
        state == STORED_UNTOUCHABLE || task_write(task, (File){FILE_HABITS}, text_span(&text));
    text_free(&text);
    return is_done;
}

Task *save_habits_task(Host *host, const Habits *before, const Habits *after) {
    Task *task = task_new(host, FILE_HABITS, write_habits, NULL);
    task->is_quiet = true;
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        if (before->values[habit] != after->values[habit]) {
            habits_text_write_line(habit, after->values[habit], &task->changes);
            task->is_quiet &= habit == HABIT_TAUGHT;
        }
    }
    return task;
}
