#include "storage/scores_file.h"

#include "formats/replay_text.h"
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
    return (StoredFile){{FILE_SCORES}, SCORES_FILE_LIMIT, list, parse, format, apply};
}

/* A score matters more than any replay. So if there is no room for it, these are deleted one by
 * one, and afterwards put back if they fit. */
static bool write_making_room(Write *write, Span scores, const GameId *id) {
    const File spares[] = {LAST_REPLAY, {FILE_REPLAY, id->name}, {FILE_UNFINISHED, id->name}};
    enum { SPARES = sizeof spares / sizeof *spares };
    Text removed[SPARES] = {0};
    Problem ignored;
    bool is_written = write_file(write, (File){FILE_SCORES}, scores);
    for (int i = 0; i < SPARES && !is_written && write->result.failure.is_out_of_room; i++) {
        if (host_read(write->host, spares[i], REPLAY_FILE_LIMIT, &removed[i], &ignored) ==
            READ_DONE) {
            host_remove(write->host, spares[i]);
            is_written = write_file(write, (File){FILE_SCORES}, scores);
        } else {
            text_free(&removed[i]);
        }
    }
    for (int i = SPARES - 1; i >= 0; i--) {
        if (removed[i].length > 0) {
            bool is_back = host_write(write->host, spares[i], text_span(&removed[i]), &ignored);
            write->result.has_failed |= !is_back && i > 0;
        }
        text_free(&removed[i]);
    }
    return is_written;
}

static bool write_scores(Write *write, const ScoreList *list, const GameId *id) {
    Text text = {0};
    scores_text_write(list, &text);
    bool is_written = text.length <= SCORES_FILE_LIMIT
                          ? write_making_room(write, text_span(&text), id)
                          : problem_set(&write->result.failure,
                                        "Cannot save your score: the scores file is full");
    text_free(&text);
    return is_written;
}

/* A row's replay matters more than the last game's, which makes way for it. */
static bool write_replay(Write *write, File file, const Replay *game) {
    bool is_written = replay_file_write(write, file, game);
    if (is_written || !write->result.failure.is_out_of_room ||
        replay_file_outcome(write->host, LAST_REPLAY).frames == 0) {
        return is_written;
    }
    host_remove(write->host, LAST_REPLAY);
    return replay_file_write(write, file, game);
}

/* The replay goes first, so that a kill between the two leaves no row without its replay. */
static ScoreEntry raise_row(Write *write, ScoreList *list, const Score *score, const Replay *game) {
    File replay = {FILE_REPLAY, score->id.name};
    bool is_new_row = scores_row_of(list, score) == NULL;
    ScoreList dropped = {0};
    scores_add(list, score);
    scores_rank(list, &dropped);
    ScoreEntry entry = SCORE_SAVED;
    if (scores_rank_of(list, score) > 0) {
        entry = write_replay(write, replay, game) ? SCORE_SAVED : SCORE_SAVED_WITHOUT_REPLAY;
        entry = write_scores(write, list, &score->id) ? entry : SCORE_FAILED;
        for (size_t i = 0; entry != SCORE_FAILED && i < dropped.count; i++) {
            host_remove(write->host, (File){FILE_REPLAY, dropped.scores[i].id.name});
        }
    }
    if (entry == SCORE_FAILED && is_new_row) {
        host_remove(write->host, replay);
    }
    scores_free(&dropped);
    return entry;
}

/* The row is right already. Its replay may stop short of where the game has got to, or a failure or
 * a kill may have left it out of step with the row. */
static ScoreEntry refresh_replay(Write *write, const Score *score, const Replay *game,
                                 bool is_unchanged) {
    File file = {FILE_REPLAY, score->id.name};
    bool is_right = is_unchanged && replay_file_outcome(write->host, file).score == score->score;
    return is_right || write_replay(write, file, game) ? SCORE_SAVED : SCORE_SAVED_WITHOUT_REPLAY;
}

ScoreEntry scores_file_enter(Write *write, const Score *score, const Replay *game,
                             bool is_unchanged) {
    ScoreList list = {0};
    ScoreEntry entry = SCORE_FILE_UNREADABLE;
    if (write_load(write, scores_file(&list))) {
        const Score *row = scores_row_of(&list, score);
        int comparison = row != NULL ? score_compare(score, row) : 1;
        entry = comparison > 0    ? raise_row(write, &list, score, game)
                : comparison == 0 ? refresh_replay(write, score, game, is_unchanged)
                                  : SCORE_SAVED;
    }
    scores_free(&list);
    return entry;
}
