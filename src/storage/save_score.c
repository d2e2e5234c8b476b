#include "storage/save_score.h"

#include "formats/replay_text.h"
#include "formats/scores_text.h"
#include "storage/loading.h"

/* A score matters more than any replay. So if there is no room for it, these make way one by one,
 * and they are put back if that does not help. */
static bool write_making_room(Task *task, Span scores) {
    const char *name = task->game.id.name;
    const File spares[] = {LAST_REPLAY, {FILE_REPLAY, name}, {FILE_UNFINISHED, name}};
    enum { SPARES = sizeof spares / sizeof *spares };
    Text removed[SPARES] = {0};
    Problem ignored;
    bool is_written = task_write(task, (File){FILE_SCORES}, scores);
    for (int i = 0; i < SPARES && !is_written && task->result.failure.is_out_of_room; i++) {
        if (host_read(task->host, spares[i], REPLAY_FILE_LIMIT, &removed[i], &ignored) ==
            READ_DONE) {
            host_remove(task->host, spares[i]);
            is_written = task_write(task, (File){FILE_SCORES}, scores);
        } else {
            text_free(&removed[i]);
        }
    }
    for (int i = SPARES - 1; i >= 0; i--) {
        if (removed[i].length > 0) {
            bool is_back = host_write(task->host, spares[i], text_span(&removed[i]), &ignored);
            task->result.has_failed |= !is_back && i > 0;
        }
        text_free(&removed[i]);
    }
    return is_written;
}

static bool write_scores(Task *task, const ScoreList *list) {
    Text text = {0};
    scores_text_write(list, &text);
    bool is_written =
        text.length <= SCORES_FILE_LIMIT
            ? write_making_room(task, text_span(&text))
            : problem_set(&task->result.failure, "Cannot save your score: the scores file is full");
    text_free(&text);
    return is_written;
}

/* A row's replay matters more than the last game's, which makes way for it. */
static bool write_replay(Task *task) {
    File file = {FILE_REPLAY, task->game.id.name};
    bool is_written = task_write_game(task, file);
    if (is_written || !task->result.failure.is_out_of_room ||
        task_peek(task, LAST_REPLAY).frames == 0) {
        return is_written;
    }
    host_remove(task->host, LAST_REPLAY);
    return task_write_game(task, file);
}

/* The replay goes first, so that a kill between the two leaves no row without its replay. */
static bool write_row_and_replay(Task *task, const ScoreList *list, const ScoreList *dropped,
                                 bool is_first_row) {
    File replay = {FILE_REPLAY, task->game.id.name};
    bool has_replay = write_replay(task);
    bool has_row = write_scores(task, list);
    task->result.is_score_unsaved = !has_row;
    if (!has_row && is_first_row) {
        host_remove(task->host, replay);
    }
    for (size_t i = 0; has_row && i < dropped->count; i++) {
        host_remove(task->host, (File){FILE_REPLAY, dropped->scores[i].id.name});
    }
    return has_row && has_replay;
}

/* The row is right already. Its replay may stop short of where the game has got to, or a failure or
 * a kill may have left it out of step with the row. */
static bool refresh_replay(Task *task) {
    const GameToSave *game = &task->game;
    File file = {FILE_REPLAY, game->id.name};
    bool is_right = game->is_unchanged && task_peek(task, file).score == game->replay.outcome.score;
    return is_right || write_replay(task);
}

static bool enter(Task *task, ScoreList *list) {
    Score score = score_new(&task->game.replay, task->game.date, task->game.id);
    const Score *row = scores_row_of(list, &score);
    int comparison = row != NULL ? score_compare(&score, row) : 1;
    if (comparison <= 0) {
        return comparison < 0 || refresh_replay(task);
    }
    ScoreList dropped = {0};
    scores_add(list, &score);
    scores_rank(list, &dropped);
    bool is_ranked = scores_rank_of(list, &score) > 0;
    bool is_done = !is_ranked || write_row_and_replay(task, list, &dropped, row == NULL);
    scores_free(&dropped);
    return is_done;
}

bool save_score(Task *task) {
    ScoreList list = {0};
    StoredState state = task_load(task, reading_of_scores(&list));
    task->result.is_score_unsaved = state == STORED_UNTOUCHABLE;
    bool is_done = state == STORED_UNTOUCHABLE || enter(task, &list);
    scores_free(&list);
    return is_done;
}
