#include "storage/saved_games.h"

#include "formats/replay_text.h"
#include "formats/scores_text.h"
#include "formats/unfinished_text.h"
#include "storage/replay_file.h"
#include "storage/scores_file.h"

#include <string.h>

#define OLD_GAME ((File){FILE_OLD_GAME})

static bool parse_list(Span contents, void *list, Problem *problem) {
    return unfinished_text_parse(contents, list, problem);
}

static void format_list(const void *list, Text *contents) {
    unfinished_text_write(list, contents);
}

StoredFile unfinished_file(UnfinishedList *list) {
    return (StoredFile){
        {FILE_UNFINISHED_LIST}, UNFINISHED_FILE_LIMIT, list, parse_list, format_list};
}

void saved_game_free(SavedGame *game) {
    replay_free(&game->replay);
    replay_free(&game->ghost);
}

static SavedGame copy_game(const SavedGame *game) {
    return (SavedGame){game->id, game->setup, replay_copy(&game->replay),
                       replay_copy(&game->ghost)};
}

/* ---- Saving ---- */

/* A Write that saves a game. Its `file` is FILE_NEW_SCORES, with the game's ID as the name, and its
 * `text` is the game's row for that file. */
typedef struct {
    Write write;
    SavedGame game;
    SaveOptions options;
    bool is_adopted;    /* the game came from OLD_GAME, which is deleted once this is written */
    bool is_room_short; /* storage is so full that replays have been deleted */
} GameWrite;

static bool stays_unfinished(const GameWrite *saving) {
    GameStatus status = saving->options.status;
    return status != STATUS_OVER &&
           (status != STATUS_LEFT || replay_is_worth_keeping(&saving->game.replay));
}

static UnfinishedEntry entry_of(const GameWrite *saving) {
    return (UnfinishedEntry){saving->game.id, saving->options.status == STATUS_LEFT,
                             replay_is_worth_keeping(&saving->game.replay), true,
                             saving->game.setup};
}

static void remove_game(Host *host, const GameId *id) {
    host_remove(host, (File){FILE_UNFINISHED, id->name});
    host_remove(host, (File){FILE_GHOST, id->name});
}

void saved_games_remove_unlisted(Host *host, const UnfinishedList *old,
                                 const UnfinishedList *list) {
    for (int32_t i = 0; i < old->count; i++) {
        if (unfinished_find(list, &old->entries[i].id) == NULL) {
            remove_game(host, &old->entries[i].id);
        }
    }
}

static bool replace_list(Write *write, const UnfinishedList *old, UnfinishedList list) {
    bool is_written = unfinished_equals(old, &list) || write_value(write, unfinished_file(&list));
    if (is_written) {
        saved_games_remove_unlisted(write->host, old, &list);
    }
    return is_written;
}

/* Another tab or window may have played on with this game, or finished it. */
static bool is_outdated(const GameWrite *saving, const UnfinishedList *list) {
    const SavedGame *game = &saving->game;
    Replay stored = {0};
    Problem ignored;
    stored_file_read(saving->write.host,
                     replay_file((File){FILE_UNFINISHED, game->id.name}, &stored), &ignored);
    bool is_behind = replay_is_further(&stored, &game->replay);
    replay_free(&stored);
    return is_behind || unfinished_has_ended(list, &game->id, replay_points(&game->replay));
}

/* A ghost never changes, so it is written once, before the list says that the game is a race. */
static bool write_ghost(GameWrite *saving, const UnfinishedEntry *listed) {
    const SavedGame *game = &saving->game;
    return game->setup.kind != GAME_RACE || (listed != NULL && listed->setup.kind == GAME_RACE) ||
           replay_file_write(&saving->write, (File){FILE_GHOST, game->id.name}, &game->ghost);
}

static bool keep_unfinished(GameWrite *saving, const UnfinishedList *old) {
    Write *write = &saving->write;
    const SavedGame *game = &saving->game;
    const UnfinishedEntry *listed = unfinished_find(old, &game->id);
    UnfinishedEntry entry = entry_of(saving);
    bool is_written =
        replay_file_write(write, (File){FILE_UNFINISHED, game->id.name}, &game->replay);
    bool has_ghost = is_written && write_ghost(saving, listed);
    /* A race whose ghost does not fit is still kept, as a game without one. */
    entry.setup = has_ghost ? entry.setup : game_setup_course(entry.setup);
    is_written = is_written && replace_list(write, old, unfinished_with(old, &entry));
    if (!is_written && listed == NULL) {
        remove_game(write->host, &game->id);
    }
    return is_written && has_ghost;
}

static bool drop_unfinished(GameWrite *saving, const UnfinishedList *old) {
    const SavedGame *game = &saving->game;
    bool is_remembered = saving->options.status == STATUS_OVER && saving->options.has_waited;
    EndedGame ended = {game->id, replay_points(&game->replay)};
    remove_game(saving->write.host, &game->id); /* deleting works even when storage is full */
    return replace_list(&saving->write, old,
                        is_remembered ? unfinished_with_ended(old, ended)
                                      : unfinished_without(old, &game->id));
}

static bool update_unfinished(GameWrite *saving) {
    UnfinishedList old = {0};
    if (!write_load(&saving->write, unfinished_file(&old))) {
        return true;
    }
    bool is_done =
        is_outdated(saving, &old) ||
        (stays_unfinished(saving) ? keep_unfinished(saving, &old) : drop_unfinished(saving, &old));
    if (is_done && saving->is_adopted) {
        host_remove(saving->write.host, OLD_GAME);
    }
    return is_done;
}

/* Saves the game as last.replay. That is the first file to be deleted when storage is full, so a
 * lack of room for it is not a failure. */
static bool write_last_replay(GameWrite *saving) {
    Write *write = &saving->write;
    if (saving->is_room_short || write->result.has_cost_replays) {
        host_remove(write->host, LAST_REPLAY);
        return true;
    }
    Replay old = {0};
    bool may_replace = write_load(write, replay_file(LAST_REPLAY, &old));
    replay_free(&old);
    if (!may_replace || replay_file_write(write, LAST_REPLAY, &saving->game.replay)) {
        return true;
    }
    if (write->result.failure.is_out_of_room) {
        host_remove(write->host, LAST_REPLAY);
    }
    return write->result.failure.is_out_of_room;
}

/* The new scores are safe in their own file, so a lack of room to merge them is not a failure. */
static bool fold_scores(Write *write) {
    Problem earlier = write->result.failure;
    bool is_done = scores_file_fold(write) || write->result.failure.is_out_of_room;
    write->result.failure = is_done ? earlier : write->result.failure;
    return is_done;
}

static ScoreEntry enter_score(GameWrite *saving) {
    if (!saving->options.enters_score) {
        return SCORE_SAVED;
    }
    const SavedGame *game = &saving->game;
    return scores_file_enter(&saving->write, &game->replay, saving->options.date, game->id);
}

/* Saves the score first, then the game itself, and then does the work that can wait. */
static bool run(Write *write) {
    GameWrite *saving = (GameWrite *)write;
    GameStatus status = saving->options.status;
    bool is_over = status == STATUS_OVER;

    ScoreEntry score = enter_score(saving);
    bool is_score_safe = score == SCORE_SAVED || score == SCORE_SAVED_WITHOUT_REPLAY;
    bool has_score_error = score == SCORE_FAILED || score == SCORE_SAVED_WITHOUT_REPLAY;
    if (is_over && (score == SCORE_FAILED || write->result.must_wait)) {
        /* The game's last save is kept until its score is in, so that a crash cannot lose both. */
        write->result.is_minor = is_score_safe;
        return !has_score_error;
    }

    bool is_listed = update_unfinished(saving);
    bool is_resumable = is_listed && !write->result.must_wait && !write->result.is_blocked;
    write->result.is_minor = is_score_safe && (is_over || is_resumable);

    bool is_folded = status == STATUS_RUNNING || fold_scores(write);
    if (has_score_error || !is_listed || !is_folded) {
        return false;
    }
    return is_over || status == STATUS_LEFT ? write_last_replay(saving) : true;
}

static void absorb(Write *write, const Write *earlier_write) {
    GameWrite *saving = (GameWrite *)write;
    const GameWrite *earlier = (const GameWrite *)earlier_write;
    if (!saving->options.enters_score) {
        write_absorb_lines(write, earlier_write);
    }
    saving->options.enters_score |= earlier->options.enters_score;
    saving->options.is_unchanged &= earlier->options.is_unchanged;
    saving->is_adopted |= earlier->is_adopted;
}

static void release(Write *write) {
    saved_game_free(&((GameWrite *)write)->game);
}

static const WriteType GAME_WRITE = {run, absorb, release, sizeof(GameWrite)};

static void save(Store *store, const SavedGame *game, SaveOptions options, bool is_adopted) {
    GameWrite *saving = (GameWrite *)write_new(&GAME_WRITE, (File){FILE_NEW_SCORES, game->id.name});
    saving->game = copy_game(game);
    saving->options = options;
    saving->is_adopted = is_adopted;
    saving->is_room_short = store->has_reported_lost_replays;
    if (options.enters_score) {
        Score score = score_new(&game->replay, options.date, game->id);
        scores_text_write_table((ScoreTable){&score, 1}, &saving->write.text);
    }
    store_write(store, &saving->write);
}

void saved_games_save(Store *store, const SavedGame *game, SaveOptions options) {
    save(store, game, options, false);
}

/* ---- Reading ---- */

static const GameWrite *find_queued(const Store *store, const GameId *id) {
    return (const GameWrite *)store_find(store, &GAME_WRITE, id->name);
}

bool saved_games_is_unsaved(const Store *store, const GameId *id) {
    const GameWrite *saving = find_queued(store, id);
    return saving != NULL && saving->write.is_unsaved;
}

UnfinishedList saved_games_list(Store *store) {
    UnfinishedList stored = {0};
    UnfinishedList list = {0};
    store_load(store, unfinished_file(&stored));
    for (const Write *write = store->newest; write != NULL; write = write->older) {
        const GameWrite *saving = (const GameWrite *)write;
        if (write->type != &GAME_WRITE || write->is_superseded) {
            continue;
        }
        if (!stays_unfinished(saving)) {
            stored = unfinished_without(&stored, &saving->game.id);
        } else if (!saving->options.is_unchanged || saving->is_adopted) {
            UnfinishedEntry entry = entry_of(saving);
            unfinished_append(&list, &entry);
        }
    }
    for (int32_t i = 0; i < stored.count; i++) {
        unfinished_append(&list, &stored.entries[i]);
    }
    list.ended_count = stored.ended_count;
    memcpy(list.ended, stored.ended, sizeof list.ended);
    return list;
}

bool saved_games_read(Store *store, const UnfinishedEntry *entry, SavedGame *game) {
    const GameWrite *saving = find_queued(store, &entry->id);
    *game = (SavedGame){entry->id};
    store_load(store, replay_file((File){FILE_UNFINISHED, game->id.name}, &game->replay));
    if (saving != NULL && !replay_is_further(&game->replay, &saving->game.replay)) {
        saved_game_free(game);
        *game = copy_game(&saving->game);
    } else {
        if (entry->setup.kind == GAME_RACE) {
            store_load(store, replay_file((File){FILE_GHOST, game->id.name}, &game->ghost));
        }
        saved_game_set_up(store->host, game, entry->has_setup ? &entry->setup : NULL);
    }
    return game->replay.outcome.frames > 0 && replay_is_unfinished(&game->replay);
}

ReadResult saved_games_read_score(const Store *store, const Score *score, Replay *replay,
                                  Problem *problem) {
    const GameWrite *saving = find_queued(store, &score->id);
    if (saving != NULL && saving->game.replay.outcome.score == score->score) {
        *replay = replay_copy(&saving->game.replay);
        return READ_DONE;
    }
    return store_read(store, replay_file((File){FILE_REPLAY, score->id.name}, replay), problem);
}

void saved_games_reject(Store *store, const GameId *id, const Problem *fault) {
    store_reject(store, (File){FILE_UNFINISHED, id->name}, REPLAY_FILE_LIMIT, *fault);
}

/* ---- Games that earlier releases saved ---- */

/* Works out the setup of a game that was saved without one. Earlier releases kept one ghost, for
 * the latest race, in FILE_OLD_GHOST. That file has a line with the race's ID and "own" or
 * "challenge", and then the ghost's replay. In those releases, Play again after a day's garden
 * always gave today's, so `is_today` is set. */
static GameSetup migrate_setup(Host *host, SavedGame *game) {
    GameSetup setup = game_setup_recognise(&game->replay);
    Text text = {0};
    Problem ignored;
    host_read(host, (File){FILE_OLD_GHOST}, REPLAY_FILE_LIMIT, &text, &ignored);
    Span rest = text_span(&text);
    Span heading = span_take_until(&rest, '\n');
    setup.is_today = setup.date != 0;
    if (span_is(span_take_word(&heading), game->id.name) && setup.kind != GAME_MATCH &&
        replay_text_parse(rest, &game->ghost, &ignored)) {
        setup = game_setup_of_race(setup, span_is(span_trim(heading), "challenge"));
    }
    text_free(&text);
    return setup;
}

/* Files can be damaged or edited, so a setup is checked against the game that it describes. */
void saved_game_set_up(Host *host, SavedGame *game, const GameSetup *setup) {
    GameSetup recognised = game_setup_recognise(&game->replay);
    game->setup = setup != NULL ? *setup : migrate_setup(host, game);
    GameSetup course = game_setup_course(game->setup);
    bool fits = course.kind == GAME_PLAIN ? recognised.kind != GAME_MATCH
                                          : game_setup_equals(course, recognised);
    if (!fits) {
        game->setup = recognised;
    } else if (!replay_has_same_course(&game->replay, &game->ghost)) {
        game->setup = course;
    }
}

/* The ID is a hash of the file, so two windows that both adopt the game give it the same ID. A long
 * game is not verified here. That happens when it is resumed, and its score is saved then. */
static bool parse_old_game(Span contents, void *value, Problem *problem) {
    SavedGame *game = value;
    game->id = game_id_new("saved", span_hash(contents));
    return replay_text_parse(contents, &game->replay, problem) &&
           (!replay_is_quick(&game->replay) || replay_verify(&game->replay, problem));
}

void saved_games_adopt(Store *store, Date today) {
    SavedGame game = {0};
    if (store_load(store, (StoredFile){OLD_GAME, REPLAY_FILE_LIMIT, &game, parse_old_game}) &&
        outcome_is_playing(&game.replay.outcome)) {
        bool enters_score = replay_has_score(&game.replay) && replay_is_quick(&game.replay);
        saved_game_set_up(store->host, &game, NULL);
        save(store, &game, (SaveOptions){STATUS_PAUSED, today, enters_score, true}, true);
    }
    saved_game_free(&game);
}
