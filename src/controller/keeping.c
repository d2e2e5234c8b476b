#include "controller/keeping.h"

#include "controller/standing.h"
#include "storage/tab_game.h"

enum { FRAMES_BETWEEN_SAVES = FRAMES_PER_SECOND };

static void keep_for_reload(const Game *game, Host *host) {
    if (host_traits(host).has_tabs) {
        tab_game_write(host, &game->id, &game->recording);
    }
}

/* A try counts from its first move, and only on its own day, so that no gap in a streak can be
 * filled in later. */
static void save_day(const Game *game, Store *store, Host *host) {
    int32_t date = game->occasion.number;
    int32_t score = snake_model_score(&game->model, PLAYER_ONE);
    bool is_new_try = game->saved.frame == 0 && date == host_date(host, false);
    if (is_new_try) {
        store_load_progress(store); /* another running game may have counted one too */
    }
    DayRecord day = progress_day(store_progress(store), date);
    if (is_new_try || (day.tries > 0 && score > day.best)) {
        Progress news = {0};
        progress_merge_day(&news, (DayRecord){date, score, day.tries + is_new_try});
        store_save_progress(store, &news);
        progress_free(&news);
    }
}

/* A garden that was reached by a friend's link opens no other. */
static void save_garden(const Game *game, Store *store) {
    int32_t number = game->occasion.number;
    if (game_stars(game) > 0 && progress_is_open(store_progress(store), number)) {
        Progress news = {0};
        progress_merge_garden(&news, number, (GardenRecord){game_stars(game), game->model.frame});
        store_save_progress(store, &news);
    }
}

static void save(Game *game, GameStatus status, Store *store, Host *host) {
    const Outcome *outcome = &game->recording.outcome;
    if (game->kind != GAME_PLAYED || outcome->frames == 0) {
        return;
    }
    bool is_unchanged = outcome->frames == game->saved.frame;
    bool has_news = outcome->score != game->saved.score ||
                    outcome->players[PLAYER_ONE].eaten != game->saved.eaten ||
                    (status != GAME_RUNNING && !is_unchanged);
    /* This comes first, because a game that is over cannot be taken up again. */
    if (game->occasion.kind == OCCASION_DAY) {
        save_day(game, store, host);
    } else if (game->occasion.kind == OCCASION_GARDEN) {
        save_garden(game, store);
    }
    store_save_game(store,
                    &(GameToSave){.id = game->id,
                                  .replay = game->recording,
                                  .status = status,
                                  .date = date_of(host_date(host, false)),
                                  .enters_score = replay_has_score(&game->recording) && has_news,
                                  .is_unchanged = is_unchanged && status != GAME_OVER});
    if (game->ghost != NULL && game->saved.frame == 0) {
        store_save_ghost(store, &game->id, &game->ghost->recording, game->ghost->is_challenge);
    }
    keep_for_reload(game, host);
    game_mark_saved(game);
}

void keeping_take_up(Game *game, Store *store, Host *host) {
    save(game, GAME_SET_DOWN, store, host); /* a tab's own copy may be ahead of storage */
    game_set_standing(game, standing_at_start(game, store));
    if (game->kind == GAME_PLAYED) {
        keep_for_reload(game, host);
    } else if (game->kind == GAME_AUTOPILOT && host_traits(host).has_tabs) {
        host_remove(host, (File){FILE_TAB_GAME});
    }
}

void keeping_autosave(Game *game, Store *store, Host *host) {
    const Outcome *outcome = &game->recording.outcome;
    bool is_due = outcome->players[PLAYER_ONE].eaten != game->saved.eaten ||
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
    bool was_over = status != GAME_OVER && !replay_is_unfinished(&game->recording);
    if (game->kind == GAME_REPLAY || was_over || (status == GAME_LEFT && outcome->frames == 0)) {
        return;
    }
    if (game->kind == GAME_PLAYED && status == GAME_OVER) {
        /* Another running game may have raised the record. */
        store_load_scores(store);
        if (game->occasion.kind != OCCASION_NONE) {
            store_load_progress(store);
        }
    }
    save(game, status, store, host);
    game_set_standing(game, standing_at_end(game, store));
    if (host_traits(host).wants_recording) {
        store_record(store, &game->recording);
    }
}
