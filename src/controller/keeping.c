#include "controller/keeping.h"

void keeping_take_up(Game *game, Store *store) {
    game_set_standing(game, (Standing){.best = store_best(store, &game->model.rules)});
    if (game->kind == GAME_PLAYED) {
        store_take_game(store, &game->recording);
    }
}

void keeping_save(const Game *game, Store *store) {
    if (game->kind == GAME_PLAYED) {
        store_save_game(store, &game->recording);
    }
}

void keeping_autosave(const Game *game, Store *store) {
    if (game->kind == GAME_PLAYED) {
        store_autosave(store, &game->recording);
    }
}

static void enter_score(Game *game, Store *store, Host *host) {
    const Replay *recording = &game->recording;
    Score score = score_new(&recording->rules, recording->outcome.score, host_date(host, false),
                            host_random(host));
    int32_t rank = store_enter_score(store, recording, score);
    game_set_standing(game, (Standing){store_best(store, &recording->rules), rank});
}

void keeping_part_with(Game *game, Parting parting, Store *store, Host *host) {
    const Replay *recording = &game->recording;
    bool has_parted = parting != PARTING_ENDED && recording->outcome.state != STATE_PLAYING;
    bool is_unplayed = parting == PARTING_GIVEN_UP && recording->outcome.frames == 0;
    if (game->kind == GAME_REPLAY || has_parted || is_unplayed) {
        return;
    }
    /* Without a fly there is no score to speak of, even where length alone gives points. */
    if (game->kind == GAME_PLAYED && parting == PARTING_ENDED && recording->outcome.eaten > 0) {
        enter_score(game, store, host);
    }
    if (host_traits(host).wants_recording) {
        store_record(store, recording);
    }
    if (game->kind == GAME_PLAYED) {
        store_part_with_game(store, recording, parting);
    }
}
