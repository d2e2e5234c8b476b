#include "storage/scores_file.h"

#include "formats/scores_text.h"
#include "storage/replay_file.h"

static bool parse(Span contents, void *list, Problem *problem) {
    return scores_text_parse(contents, list, problem);
}

static void format(const void *list, Text *contents) {
    scores_text_write(list, contents);
}

static void apply(Span rows, void *list) {
    scores_text_apply(rows, list);
}

StoredFile scores_file(ScoreList *list) {
    return (StoredFile){{FILE_SCORES}, SCORES_FILE_LIMIT, list, parse, format};
}

StoredFile new_scores_file(ScoreList *list) {
    return (StoredFile){{FILE_NEW_SCORES}, SCORES_FILE_LIMIT, list, parse, format, apply};
}

/* ---- Reading ---- */

bool scores_file_read(const Store *store, ScoreList *list, Problem *problem) {
    ScoreList news = {0};
    Problem fault;
    bool is_read = store_read(store, scores_file(list), problem) != READ_FAILED;
    if (store_read(store, new_scores_file(&news), &fault) == READ_FAILED && is_read) {
        *problem = fault;
        is_read = false;
    }
    scores_merge(list, &news, NULL);
    scores_free(&news);
    return is_read;
}

void scores_file_load(Store *store, ScoreList *list) {
    ScoreList news = {0};
    store_load(store, scores_file(list));
    store_load(store, new_scores_file(&news));
    scores_merge(list, &news, NULL);
    scores_free(&news);
}

/* ---- Writing ---- */

static bool write_scores(Write *write, StoredFile stored) {
    Text text = {0};
    format(stored.value, &text);
    bool is_written = text.length <= stored.limit
                          ? write_file(write, stored.file, text_span(&text))
                          : problem_set(&write->result.failure,
                                        "Cannot save your score: the scores file is full");
    text_free(&text);
    return is_written;
}

/* Merges rows into a file that has been loaded, and saves it. The replays of rows that drop out of
 * a top ten are deleted. */
static bool add_rows(Write *write, StoredFile stored, const ScoreList *rows) {
    ScoreList dropped = {0};
    bool is_done = scores_merge(stored.value, rows, &dropped) == 0 || write_scores(write, stored);
    for (size_t i = 0; is_done && i < dropped.count; i++) {
        host_remove(write->host, (File){FILE_REPLAY, dropped.scores[i].id.name});
    }
    scores_free(&dropped);
    return is_done;
}

/* Of two copies of one game, whether the first is the one that the game's row should show. */
static bool outdoes(const Replay *a, const Replay *b) {
    Score first = score_new(a, (Date){0}, (GameId){0});
    Score second = score_new(b, (Date){0}, (GameId){0});
    if (!replay_has_same_course(a, b)) {
        return false;
    }
    return rule_set_can_lose_points(&first.rules) ? replay_is_further(a, b)
                                                  : score_compare(&first, &second) > 0;
}

/* The replay is written before the row, so that a crash between the two leaves no row without a
 * replay. If the replay does not fit, it is tried again after the row is written. Only then can
 * room.c tell which replays are worth less than this one. */
static ScoreEntry enter(Write *write, ScoreList *news, const Replay *game, Score score,
                        const Replay *stored) {
    File file = {FILE_REPLAY, score.id.name};
    bool has_replay = replay_equals(game, stored) || replay_file_write(write, file, game);
    if (!add_rows(write, new_scores_file(news), &(ScoreList){&score, 1})) {
        if (stored->outcome.frames == 0) {
            host_remove(write->host, file);
        }
        return SCORE_FAILED;
    }
    if (has_replay || replay_file_write(write, file, game)) {
        return SCORE_SAVED;
    }
    if (stored->outcome.score != score.score) {
        host_remove(write->host, file);
    }
    return SCORE_SAVED_WITHOUT_REPLAY;
}

/* Another window may have saved a better copy of the same game. The row is then made from that
 * copy. */
ScoreEntry scores_file_enter(Write *write, const Replay *game, Date date, GameId id) {
    ScoreList news = {0};
    ScoreEntry entry = SCORE_FILE_UNREADABLE;
    if (write_load(write, new_scores_file(&news))) {
        Replay stored = {0};
        Problem ignored;
        stored_file_read(write->host, replay_file((File){FILE_REPLAY, id.name}, &stored), &ignored);
        const Replay *best = outdoes(&stored, game) ? &stored : game;
        entry = enter(write, &news, best, score_new(best, date, id), &stored);
        replay_free(&stored);
    }
    scores_free(&news);
    return entry;
}

bool scores_file_fold(Write *write) {
    ScoreList news = {0};
    ScoreList list = {0};
    bool is_done = true;
    if (write_load(write, new_scores_file(&news)) && news.count > 0 &&
        write_load(write, scores_file(&list))) {
        is_done = add_rows(write, scores_file(&list), &news);
        if (is_done) {
            host_remove(write->host, (File){FILE_NEW_SCORES});
        }
    }
    scores_free(&news);
    scores_free(&list);
    return is_done;
}
