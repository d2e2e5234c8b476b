#include "storage/store.h"

#include "storage/loading.h"

enum { FRAMES_BETWEEN_SAVES = FRAMES_PER_SECOND };

Store store_new(Host *host, ProblemSink sink) {
    return (Store){.saver = {.host = host, .sink = sink}};
}

void store_collect(Store *store) {
    saver_collect(&store->saver);
}

void store_free(Store *store) {
    saver_collect(&store->saver);
    scores_free(&store->scores);
}

static void report(Store *store, StoredState state, const Problem *notice) {
    if (stored_state_has_notice(state)) {
        store->saver.sink.report(store->saver.sink.context, notice);
    }
    store->saver.has_reported_untouchable |= state == STORED_UNTOUCHABLE;
}

void store_load_settings(Store *store, Options *options) {
    StoredState state = load_settings(store->saver.host, options, store->saver.sink);
    store->saver.has_reported_untouchable |= state == STORED_UNTOUCHABLE;
}

void store_save_settings(Store *store, const Options *before, const Options *after) {
    save_settings(&store->saver, before, after);
}

void store_load_scores(Store *store) {
    Problem notice;
    StoredState state = load_scores(store->saver.host, &store->scores, &notice);
    if (state != STORED_UNTOUCHABLE || !store->has_read_scores) {
        report(store, state, &notice);
    }
    store->has_read_scores = true;
}

const ScoreList *store_scores(const Store *store) {
    return &store->scores;
}

int32_t store_best(const Store *store, const Rules *rules) {
    RuleSet set = rule_set_of(rules);
    ScoreTable table = scores_for(&store->scores, &set);
    return table.count > 0 ? table.scores[0].score : 0;
}

int32_t store_enter_score(Store *store, const Replay *game, Score score) {
    Problem ignored; /* saving the score will meet it too */
    /* Another running game may have raised the record. */
    stored_file_read(store->saver.host, reading_of_scores(&store->scores), &ignored);
    scores_add(&store->scores, &score);
    scores_rank(&store->scores, NULL);
    save_score(&store->saver, &score, game);
    return scores_rank_of(&store->scores, &score);
}

bool store_load_replay(Store *store, const Score *score, Replay *replay, Problem *problem) {
    Reading reading = reading_of_replay((File){FILE_REPLAY, score->replay}, replay);
    return stored_file_read(store->saver.host, reading, problem) == READ_DONE;
}

bool store_load_game(Store *store, Replay *game) {
    Problem notice;
    StoredState state =
        stored_file_load(store->saver.host, reading_of_replay(SAVED_GAME, game), &notice);
    report(store, state, &notice);
    return state == STORED_READ && game->outcome.state == STATE_PLAYING;
}

void store_reject_game(Store *store, const Problem *fault) {
    Problem notice;
    report(store, stored_file_reject(store->saver.host, SAVED_GAME, *fault, &notice), &notice);
}

void store_take_game(Store *store, const Replay *game) {
    store->saved_frame = game->outcome.frames;
    store->saved_turns = game->turns.count;
}

void store_save_game(Store *store, const Replay *game) {
    if (game->outcome.frames == 0) {
        return;
    }
    if (game->outcome.frames > store->saved_frame || game->turns.count > store->saved_turns ||
        store->saver.has_reported_failure) {
        save_game(&store->saver, game);
    } else {
        save_game_again(&store->saver, game);
    }
    store_take_game(store, game);
}

void store_autosave(Store *store, const Replay *game) {
    if (game->outcome.frames - store->saved_frame >= FRAMES_BETWEEN_SAVES &&
        store->saver.jobs_waiting == 0) {
        store_save_game(store, game);
    }
}

void store_part_with_game(Store *store, const Replay *game, Parting parting) {
    if (parting == PARTING_QUIT) {
        store_save_game(store, game);
    } else {
        save_game_as_over(&store->saver, game);
        save_replay(&store->saver, LAST_REPLAY, game);
    }
}

void store_record(Store *store, const Replay *game) {
    if (game->outcome.frames > 0 || !store->has_recorded) {
        save_replay(&store->saver, (File){FILE_RECORDING, NULL}, game);
    }
    store->has_recorded |= game->outcome.frames > 0;
}
