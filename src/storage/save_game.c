#include "storage/save_game.h"

#include "formats/unfinished_text.h"
#include "storage/loading.h"
#include "storage/save_score.h"

#include <string.h>

bool save_game_is_unfinished(const GameToSave *game) {
    return game->status != GAME_OVER &&
           (game->status != GAME_LEFT || replay_is_worth_keeping(&game->replay));
}

UnfinishedEntry save_game_entry(const GameToSave *game) {
    return (UnfinishedEntry){game->id, game->status == GAME_LEFT,
                             replay_is_worth_keeping(&game->replay)};
}

/* Writes the list if it has changed, and then deletes the games that have dropped out of it. */
static bool replace_list(Task *task, const UnfinishedList *old, const UnfinishedList *list) {
    Text old_text = {0};
    Text text = {0};
    unfinished_text_write(old, &old_text);
    unfinished_text_write(list, &text);
    bool is_same = strcmp(text.bytes, old_text.bytes) == 0;
    bool is_written = is_same || task_write(task, (File){FILE_UNFINISHED_LIST}, text_span(&text));
    for (int32_t i = 0; is_written && i < old->count; i++) {
        if (!unfinished_has(list, &old->entries[i].id)) {
            host_remove(task->host, (File){FILE_UNFINISHED, old->entries[i].id.name});
        }
    }
    text_free(&old_text);
    text_free(&text);
    return is_written;
}

/* A game that is off the list was finished in another window, or pushed out by later games, or has
 * never been written. Only a copy that is still in play shows that it was not the first. */
static bool is_in_play(const Task *task) {
    File file = task->game.is_adopted ? SAVED_GAME : (File){FILE_REPLAY, task->game.id.name};
    Outcome stored = task_peek(task, file);
    return stored.frames > 0 && outcome_is_playing(&stored);
}

/* An unchanged game replaces only an earlier copy, since another window may have gone on. */
static bool write_unless_overtaken(Task *task, File file) {
    const GameToSave *game = &task->game;
    bool is_overtaken =
        game->is_unchanged && task_peek(task, file).frames >= game->replay.outcome.frames;
    return is_overtaken || task_write_game(task, file);
}

static bool update_unfinished(Task *task) {
    const GameToSave *game = &task->game;
    File file = {FILE_UNFINISHED, game->id.name};
    UnfinishedList old = {0};
    StoredState state = task_load(task, reading_of_unfinished(&old));
    bool is_listed = unfinished_has(&old, &game->id);
    if (state == STORED_UNTOUCHABLE || (game->is_unchanged && !is_listed && !is_in_play(task))) {
        return true;
    }
    if (!save_game_is_unfinished(game)) {
        UnfinishedList list = unfinished_without(&old, &game->id);
        host_remove(task->host, file); /* which needs no room, unlike the list */
        return replace_list(task, &old, &list);
    }
    UnfinishedEntry entry = save_game_entry(game);
    UnfinishedList list = unfinished_with(&old, &entry);
    bool is_written = write_unless_overtaken(task, file) && replace_list(task, &old, &list);
    if (is_written && game->is_adopted) {
        host_remove(task->host, SAVED_GAME);
    } else if (!is_written && !is_listed) {
        host_remove(task->host, file);
    }
    return is_written;
}

static bool write_last_replay(Task *task) {
    Replay old = {0};
    StoredState state = task_load(task, reading_of_replay(LAST_REPLAY, &old));
    replay_free(&old);
    return state == STORED_UNTOUCHABLE || task_write_game(task, LAST_REPLAY);
}

static bool write_game(Task *task) {
    const GameToSave *game = &task->game;
    bool has_score = !game->enters_score || save_score(task);
    /* Until its score is in, a game that is over stays as last saved, so that a kill cannot lose
     * it. */
    if (game->status == GAME_OVER && task->result.is_score_unsaved &&
        (!has_score || task->result.must_wait)) {
        return has_score;
    }
    bool is_kept = update_unfinished(task);
    if (game->is_adopted && !save_game_is_unfinished(game)) {
        host_remove(task->host, SAVED_GAME);
    }
    return has_score && is_kept && (game->status < GAME_LEFT || write_last_replay(task));
}

Task *save_game_task(Host *host, const GameToSave *game) {
    return task_new(host, FILE_SCORES, write_game, game);
}

/* The player chose where a recording goes, and so what it replaces. */
static bool write_recording(Task *task) {
    return task_write_game(task, (File){FILE_RECORDING});
}

Task *save_recording_task(Host *host, const Replay *replay) {
    return task_new(host, FILE_RECORDING, write_recording, &(GameToSave){.replay = *replay});
}
