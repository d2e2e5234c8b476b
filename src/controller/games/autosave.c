#include "controller/games/autosave.h"

#include "controller/games/game_type.h"
#include "storage/replay_file.h"
#include "storage/tab_game.h"

enum { FRAMES_BETWEEN_SAVES = FRAMES_PER_SECOND };

/* The result shares the game's replays, so it must not be freed. */
static SavedGame saved_game_of(const Game *game) {
    SavedGame saved = {game->id, game->setup, game->recording};
    if (game->ghost != NULL) {
        saved.ghost = game->ghost->recording;
    }
    return saved;
}

static void save_for_reload(const Game *game, Store *store, Host *host) {
    SavedGame saved = saved_game_of(game);
    if (host_traits(host).has_tabs) {
        tab_game_save(store, game_is_players_own(game) ? &saved : NULL);
    }
}

static void save(Game *game, GameStatus status, Store *store, Host *host) {
    const Outcome *outcome = &game->recording.outcome;
    if (!game_is_players_own(game) || game->type->is_trial || outcome->frames == 0) {
        return;
    }
    SavePoint point = {outcome->frames, outcome->players[PLAYER_ONE].eaten, outcome->score};
    bool is_unchanged = point.frame == game->saved.frame;
    bool has_news = game->saved.is_just_resumed || point.score != game->saved.score ||
                    point.eaten != game->saved.eaten ||
                    (status != STATUS_RUNNING && !is_unchanged) || status == STATUS_OVER;
    int32_t today = host_date(host, false);
    SavedGame saved = saved_game_of(game);
    /* Stars come first, because a game that is saved as over cannot be resumed to earn them. */
    game->type->record(game, store);
    saved_games_save(store, &saved,
                     (SaveOptions){status, date_of(today),
                                   .enters_score = replay_has_score(&game->recording) && has_news,
                                   .is_unchanged = is_unchanged && status != STATUS_OVER,
                                   .has_waited = game->has_waited});
    save_for_reload(game, store, host);
    game->saved = point;
}

/* Writes the --record file. A game that never started does not overwrite one that did. */
static void save_recording(Game *game, Store *store, Host *host) {
    if (game->type->is_trial) {
        return;
    }
    bool has_begun = game->recording.outcome.frames > 0;
    if (host_traits(host).wants_recording && (has_begun || !game->has_recorded)) {
        replay_file_record(store, &game->recording);
    }
    game->has_recorded |= has_begun;
}

void autosave_begin(Game *game, Store *store, Host *host) {
    if (game->model.frame > 0 && replay_is_unfinished(&game->recording)) {
        save(game, STATUS_PAUSED, store, host); /* this tab's copy may be ahead of the shared one */
    } else {
        save_for_reload(game, store, host);
    }
}

void autosave_running(Game *game, Store *store, Host *host) {
    bool is_due = game->model.players[PLAYER_ONE].eaten != game->saved.eaten ||
                  game->model.frame - game->saved.frame >= FRAMES_BETWEEN_SAVES;
    if (is_due && !store_is_busy(store)) {
        save(game, STATUS_RUNNING, store, host);
    }
}

void autosave_paused(Game *game, Store *store, Host *host) {
    save(game, STATUS_PAUSED, store, host);
}

void autosave_ended(Game *game, Store *store, Host *host) {
    bool has_more_rounds = replay_is_unfinished(&game->recording);
    save(game, has_more_rounds ? STATUS_PAUSED : STATUS_OVER, store, host);
    save_recording(game, store, host);
}

void autosave_leave(Game *game, GameStatus status, Store *store, Host *host) {
    bool is_untouched = status == STATUS_LEFT && game->model.frame == 0;
    if (game->type != NULL && replay_is_unfinished(&game->recording) && !is_untouched) {
        save(game, status, store, host);
        save_recording(game, store, host);
    }
}
