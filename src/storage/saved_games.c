#include "storage/saved_games.h"

#include "formats/replay_text.h"
#include "storage/loading.h"
#include "storage/save_game.h"

UnfinishedList saved_games_list(Saver *saver) {
    UnfinishedList stored = {0};
    UnfinishedList list = {0};
    saver_load(saver, reading_of_unfinished(&stored));
    for (const Task *task = saver->newest; task != NULL; task = task->older) {
        if (task != saver_find_game(saver, &task->game.id)) {
            continue;
        }
        if (!save_game_is_unfinished(&task->game)) {
            stored = unfinished_without(&stored, &task->game.id);
        } else if (!task->game.is_unchanged || task->game.is_adopted) {
            UnfinishedEntry entry = save_game_entry(&task->game);
            unfinished_append(&list, &entry);
        }
    }
    for (int32_t i = 0; i < stored.count; i++) {
        unfinished_append(&list, &stored.entries[i]);
    }
    return list;
}

bool saved_games_read(Saver *saver, const GameId *id, SavedGame *game) {
    const Task *unsaved = saver_find_game(saver, id);
    *game = (SavedGame){*id};
    if (unsaved != NULL) {
        game->replay = replay_copy(&unsaved->game.replay);
    } else {
        saver_load(saver, reading_of_replay((File){FILE_UNFINISHED, id->name}, &game->replay));
    }
    return game->replay.outcome.frames > 0 && replay_is_unfinished(&game->replay);
}

void saved_games_reject(Saver *saver, const GameId *id, const Problem *fault) {
    Finding finding = {FILE_UNFINISHED};
    int lock = host_lock(saver->host, (File){FILE_SCORES});
    finding.state =
        stored_file_reject(saver->host, (File){FILE_UNFINISHED, id->name}, *fault, &finding.notice);
    host_unlock(saver->host, lock);
    saver_report(saver, &finding);
}

/* The identity follows from the contents, so that two windows that both adopt it agree. A long
 * game is checked, and its score entered, as it is taken up. */
static bool parse_adopted(Span contents, void *result, Problem *problem) {
    GameToSave *game = result;
    game->id = game_id_new("saved", span_hash(contents));
    replay_free(&game->replay);
    return replay_text_parse(contents, &game->replay, problem) &&
           (!replay_is_quick(&game->replay) || replay_verify(&game->replay, problem));
}

void saved_games_adopt(Saver *saver, Date today) {
    GameToSave game = {
        .status = GAME_SET_DOWN, .date = today, .is_unchanged = true, .is_adopted = true};
    StoredState state =
        saver_load(saver, (Reading){SAVED_GAME, REPLAY_FILE_LIMIT, parse_adopted, &game});
    if (state == STORED_READ && outcome_is_playing(&game.replay.outcome)) {
        game.enters_score = replay_has_score(&game.replay) && replay_is_quick(&game.replay);
        saver_submit(saver, save_game_task(saver->host, &game));
    }
    replay_free(&game.replay);
}
