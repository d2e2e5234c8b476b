#include "storage/progress_file.h"

#include "formats/progress_text.h"

static bool parse(Span contents, void *progress, Problem *problem) {
    return progress_text_parse(contents, progress, problem);
}

static void format(const void *progress, Text *contents) {
    progress_text_write(progress, contents);
}

static void apply(Span changes, void *progress) {
    progress_text_apply(changes, progress);
}

StoredFile progress_file(Progress *progress) {
    return (StoredFile){{FILE_PROGRESS}, PROGRESS_FILE_LIMIT, progress, parse, format, apply};
}

static bool run(Write *write) {
    Progress progress = {0};
    bool is_done = write_lines(write, progress_file(&progress));
    progress_free(&progress);
    return is_done;
}

static const WriteType PROGRESS_WRITE = {run, write_absorb_lines};

static void save(Store *store, Progress *news) {
    Write *write = write_new(&PROGRESS_WRITE, (File){FILE_PROGRESS});
    progress_text_write(news, &write->text);
    progress_free(news);
    store_write(store, write);
}

void progress_file_save_garden(Store *store, int32_t number, GardenRecord record) {
    Progress news = {0};
    progress_merge_garden(&news, number, record);
    save(store, &news);
}

void progress_file_save_day(Store *store, DayRecord record) {
    Progress news = {0};
    progress_merge_day(&news, record);
    save(store, &news);
}
