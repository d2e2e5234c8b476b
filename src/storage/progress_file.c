#include "storage/progress_file.h"

#include "formats/progress_text.h"
#include "storage/replay_file.h"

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

static bool beats_rival(const Replay *round) {
    Match match = replay_match_after(round);
    return rules_have_rival(&round->rules) && match.wins[PLAYER_ONE] >= MATCH_WINS;
}

void progress_file_save_match(Store *store, const Replay *round) {
    if (beats_rival(round)) {
        Progress news = {0};
        news.has_beaten[round->rules.opponent] = true;
        save(store, &news);
    }
}

void progress_file_credit_last_match(Store *store) {
    Replay last = {0};
    Progress known = {0};
    Problem ignored;
    if (store_read(store, replay_file(LAST_REPLAY, &last), &ignored) == READ_DONE &&
        beats_rival(&last) && store_read(store, progress_file(&known), &ignored) != READ_FAILED &&
        !known.has_beaten[last.rules.opponent]) {
        progress_file_save_match(store, &last);
    }
    progress_free(&known);
    replay_free(&last);
}

void progress_file_save_look(Store *store, Look look) {
    save(store, &(Progress){.has_chosen_look = true, .look = look});
}
