#include "controller/keeping.h"

#include "storage/tab_game.h"

enum { FRAMES_BETWEEN_SAVES = FRAMES_PER_SECOND };

static Standing standing_of(const Game *game, const ScoreList *list) {
    Score own = score_new(&game->recording, (Date){0}, game->id);
    ScoreTable table = scores_for(list, &own.rules);
    const Score *row = scores_row_of(list, &own);
    /* The row may be higher, from the same game as another window went on with it. */
    bool has_row = row != NULL && score_compare(row, &own) == 0;
    return (Standing){.best = table.count > 0 ? table.scores[0].score : 0,
                      .rank = has_row ? scores_rank_of(list, &own) : 0,
                      .is_tied =
                          has_row && row != table.scores && score_compare(table.scores, &own) == 0};
}

static void keep_for_reload(const Game *game, Host *host) {
    if (host_traits(host).has_tabs) {
        tab_game_write(host, &game->id, game->is_daily, &game->recording);
    }
}

static void save(Game *game, GameStatus status, Store *store, Host *host) {
    const Outcome *outcome = &game->recording.outcome;
    if (game->kind != GAME_PLAYED || outcome->frames == 0) {
        return;
    }
    bool is_unchanged = outcome->frames == game->saved.frame;
    bool has_news = outcome->score != game->saved.score || outcome->eaten != game->saved.eaten ||
                    (status != GAME_RUNNING && !is_unchanged);
    store_save_game(store,
                    &(GameToSave){.id = game->id,
                                  .replay = game->recording,
                                  .status = status,
                                  .date = date_of(host_date(host, false)),
                                  .enters_score = replay_has_score(&game->recording) && has_news,
                                  .is_unchanged = is_unchanged && status != GAME_OVER});
    keep_for_reload(game, host);
    game_mark_saved(game);
}

void keeping_take_up(Game *game, Store *store, Host *host) {
    save(game, GAME_SET_DOWN, store, host); /* a tab's own copy may be ahead of storage */
    game_set_standing(game, (Standing){.best = standing_of(game, store_scores(store)).best});
    if (game->kind == GAME_PLAYED) {
        keep_for_reload(game, host);
    } else if (game->kind == GAME_AUTOPILOT && host_traits(host).has_tabs) {
        host_remove(host, (File){FILE_TAB_GAME});
    }
}

void keeping_autosave(Game *game, Store *store, Host *host) {
    const Outcome *outcome = &game->recording.outcome;
    bool is_due = outcome->eaten != game->saved.eaten ||
                  outcome->frames - game->saved.frame >= FRAMES_BETWEEN_SAVES;
    if (is_due && !store_is_busy(store)) {
        save(game, GAME_RUNNING, store, host);
    }
}

void keeping_save(Game *game, Store *store, Host *host) {
    save(game, GAME_SET_DOWN, store, host);
}

void keeping_part_with(Game *game, GameStatus status, Store *store, Host *host) {
    const Outcome *outcome = &game->recording.outcome;
    bool was_over = status != GAME_OVER && outcome->state != STATE_PLAYING;
    if (game->kind == GAME_REPLAY || was_over || (status == GAME_LEFT && outcome->frames == 0)) {
        return;
    }
    if (game->kind == GAME_PLAYED && status == GAME_OVER) {
        store_load_scores(store); /* another running game may have raised the record */
    }
    save(game, status, store, host);
    game_set_standing(game, standing_of(game, store_scores(store)));
    if (host_traits(host).wants_recording) {
        store_record(store, &game->recording);
    }
}
