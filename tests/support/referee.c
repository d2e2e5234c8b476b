#include "support/referee.h"

#include "journey/gardens.h"
#include "records/scores.h"
#include "support/check.h"
#include "support/claims.h"

#define assert_claim(window, claim, is_due, number)                                                \
    assert_int_equal(claims_read(window, claim), (is_due) ? (number) : NO_CLAIM)

/* A screen gives a time in tenths of a second, rounded up, and otherwise the score. */
static int32_t shown(Result result) {
    return result.time > 0 ? (int32_t)ceil(result.time * 10.0 / FRAMES_PER_SECOND) : result.score;
}

static Result better_of(Result a, Result b) {
    return result_compare(a, b) > 0 ? a : b;
}

/* ---- The game on show ---- */

static void check_identity(const Player *window, const PastGame *game) {
    assert_true(claims_name_game(window, game->setup));
    assert_int_equal(player_ghost(window) != NULL, game->setup.kind == GAME_RACE);
    if (player_is_on(window, "ready") && window->model->frame == 0) {
        assert_claim(window, CLAIM_MARK_TO_BEAT, game->setup.kind == GAME_RACE, shown(game->ghost));
    }
}

/* A game that waits is never behind a copy of it that another window has played. */
static void check_not_set_back(const Player *window, const PastGame *game) {
    BarStatus bar = player_bar(window);
    if (game->setup.kind == GAME_MATCH) {
        assert_int_equal(bar.match.wins[PLAYER_ONE] + bar.match.wins[PLAYER_TWO], game->rounds_won);
    } else {
        assert_true(player_score_bar(window).scores[PLAYER_ONE] >= game->best.score);
    }
}

static void check_bar(const Player *window, Placing placing, Result own) {
    BarStatus bar = player_bar(window);
    Result claimed = {bar.best, bar.best_time};
    assert_int_equal(shown(claimed), shown(better_of(placing.best_of_others, own)));
    assert_true(!bar.is_record || result_compare(own, placing.best_of_others) > 0);
}

static void check_standing(const Player *window, const Ending *ending) {
    Placing placing = ending->placing;
    Result own = result_of(player_recording(window));
    bool has_goal = window->model->rules.goal != NO_GOAL;
    bool has_place = shown(ending->best) > 0 && result_compare(own, ending->best) == 0 &&
                     (!has_goal || own.time > 0) &&
                     (placing.is_by_day || placing.place <= TOP_SCORES);
    bool is_first = has_place && placing.place == 1;
    bool is_tied = has_place && !is_first && result_compare(own, placing.best_of_others) == 0;
    Result record = better_of(placing.best_of_others, ending->best);
    assert_claim(window, CLAIM_TIE, is_tied, 1);
    assert_claim(window, CLAIM_PLACE, is_first || (has_place && !is_tied && !placing.is_by_day),
                 placing.place);
    assert_claim(window, CLAIM_RECORD,
                 !is_first && !is_tied && (has_goal ? record.time : record.score) > 0,
                 shown(record));
}

/* A time against a score has no margin. */
static void check_verdict(const Player *window, const PastGame *game) {
    Result own = result_of(player_recording(window));
    Result gap = {abs(own.score - game->ghost.score), abs(own.time - game->ghost.time)};
    int32_t margin = (own.time > 0) == (game->ghost.time > 0) ? shown(gap) : 1;
    int32_t lead = result_compare(own, game->ghost);
    bool is_race = game->setup.kind == GAME_RACE;
    assert_claim(window, CLAIM_WON_BY, is_race && lead > 0, margin);
    assert_claim(window, CLAIM_LOST_BY, is_race && lead < 0, margin);
    assert_claim(window, CLAIM_DEAD_HEAT, is_race && lead == 0, 1);
}

/* ---- Days and stars ---- */

static void check_tally(const History *history, const Player *window, bool is_of_today) {
    int32_t tries = history_tries(history, host_date(window->host, false));
    int32_t streak = history_streak(history, window->host);
    assert_claim(window, CLAIM_TRIES, is_of_today && tries > 0, tries);
    assert_claim(window, CLAIM_STREAK, is_of_today && streak > 0, streak);
}

static void check_day(const History *history, const Player *window, GameSetup course) {
    int32_t today = host_date(window->host, false);
    bool is_day = course.kind == GAME_DAY;
    check_tally(history, window, is_day && course.date == today);
    assert_claim(window, CLAIM_TODAY_WAITS,
                 is_day && course.date != today && history_tries(history, today) == 0, 1);
}

static void check_card(const History *history, const Player *window, const PanelItem *item) {
    const Card *card = &item->card;
    if (card->picture == PICTURE_GARDEN) {
        assert_int_equal(card->stars, history_stars(history, card->number));
    } else if (card->picture == PICTURE_DAY) {
        assert_int_equal(claims_best_on(item),
                         history_best_of_day(history, host_date(window->host, false)));
    } else if (card->picture == PICTURE_MODE) {
        Rules rules = player_chosen_rules(window);
        rules.mode = (Mode)card->number;
        assert_int_equal(claims_best_on(item), shown(history_best(history, &rules)));
    }
}

static void check_cards(const History *history, const Player *window) {
    const Panel *panel = player_panel(window);
    for (int32_t i = 0; i < panel->count; i++) {
        if (panel->items[i].kind == ITEM_CARD) {
            check_card(history, window, &panel->items[i]);
        }
    }
    int32_t stars = 0;
    for (int32_t garden = 1; garden <= GARDEN_COUNT; garden++) {
        stars += history_stars(history, garden);
    }
    assert_claim(window, CLAIM_ALL_STARS, stars > 0 || player_is_on(window, "journey"), stars);
    check_tally(history, window, player_is_on(window, "play"));
}

/* ---- Screens ---- */

static void check_screen(const History *history, const Player *window, const PastGame *game,
                         const Ending *ending) {
    bool has_score = game->setup.kind != GAME_MATCH;
    check_identity(window, game);
    if (has_score && snake_model_is_playing(window->model)) {
        check_bar(window, history_place(history, game), game->best);
    } else if (has_score) {
        check_bar(window, ending->placing, ending->best);
    }
    if (player_is_on(window, "result") && has_score) {
        check_standing(window, ending);
        check_verdict(window, game);
        check_day(history, window, game_setup_course(game->setup));
        assert_int_equal(claims_stars(window),
                         history_stars_of(game->setup, &player_recording(window)->outcome));
    } else if (player_is_on(window, "ready")) {
        check_not_set_back(window, game);
        check_day(history, window, window->model->frame == 0 ? game->setup : (GameSetup){0});
    } else if (player_is_on(window, "play") || player_is_on(window, "journey")) {
        check_cards(history, window);
    }
}

void referee_check(History *history, const Player *window, Ending *ending) {
    const PastGame *game = history_note(history, window);
    if (snake_model_is_playing(window->model)) {
        *ending = (Ending){0};
    } else if (!game_id_equals(&ending->id, &game->id)) {
        *ending = (Ending){game->id, history_place(history, game), game->best};
    }
    if (player_shown_model(window) == window->model) {
        check_screen(history, window, game, ending);
    }
}
