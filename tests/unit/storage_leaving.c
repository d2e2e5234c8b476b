/* However a game is left, its score is entered once and it can be taken up again. */
#include "support/audit.h"
#include "support/check.h"
#include "support/player.h"

typedef struct {
    GameId id;
    Outcome outcome;
} Paused;

static Paused pause_with(Player *player, int32_t flies) {
    player_catch(player, flies);
    player_press(player, "P");
    return (Paused){player_game_id(player), player_recording(player)->outcome};
}

static void choose_in_menu(Player *player, const char *label) {
    player_press(player, "Escape");
    player_choose(player, label);
}

static void take_up(Player *player, int32_t score) {
    char label[32];
    snprintf(label, sizeof label, "Score %d", score);
    choose_in_menu(player, "Scores and saves");
    player_choose(player, "Unfinished games");
    player_choose(player, label);
}

static void assert_in_hand(const Player *player, Paused game) {
    assert_string_equal(player_game_id(player).name, game.id.name);
    assert_int_equal(player->model->frame, game.outcome.frames);
}

static void assert_kept_as_one_row(Player *player, Paused game) {
    assert_int_equal(player->model->frame, 0);
    assert_int_equal(audit_row(player->host, game.id), game.outcome.score);
    take_up(player, game.outcome.score);
    assert_in_hand(player, game);
    assert_int_equal(player_best(player), game.outcome.score);
    player_finish_game(player, game.outcome.players[PLAYER_ONE].eaten + 1);
    assert_int_equal(fake_count_scores(player->host), 1);
    assert_int_equal(audit_row(player->host, game.id),
                     snake_model_score(player->model, PLAYER_ONE));
    assert_int_equal(audit_unfinished(player->host).count, 0);
    audit_rows_have_replays(player->host);
}

static void new_game_and_r_keep_the_game_that_they_leave(void **state) {
    Player *player = *state;
    player_start(player, "");
    Paused game = pause_with(player, 2);
    choose_in_menu(player, "New game");
    assert_int_equal(player_best(player), 2);
    assert_kept_as_one_row(player, game);

    player_start_afresh(player, "");
    game = pause_with(player, 2);
    player_press(player, "R");
    assert_kept_as_one_row(player, game);
}

static void a_link_or_a_flag_keeps_the_game_that_was_paused(void **state) {
    const char *const flags[] = {"seed=1", "daily", "mode=rush", "speed=3"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        player_start_afresh(*state, "");
        Paused game = pause_with(*state, 2);
        player_start(*state, flags[i]);
        assert_kept_as_one_row(*state, game);
    }
}

static void a_kill_just_after_a_fly_keeps_its_score(void **state) {
    Player *player = *state;
    player_start(player, "");
    player_catch(player, 2);
    Paused game = {player_game_id(player), player_recording(player)->outcome};
    player_start(player, "seed=9");
    assert_kept_as_one_row(player, game);
}

static void a_first_fly_enters_the_score_before_the_snake_has_grown(void **state) {
    Player *player = *state;
    player_start(player, "scoring=length-squared speed=2 seed=1 walls=wrap");
    player_catch(player, 1);
    assert_int_equal(audit_row(player->host, player_game_id(player)),
                     snake_model_score(player->model, PLAYER_ONE));
}

static void a_paused_game_and_a_friends_link_are_both_there(void **state) {
    Player *player = *state;
    player_start(player, "");
    Paused own = pause_with(player, 2);
    player_start(player, "seed=77");
    Paused friends = pause_with(player, 1);
    player_start(player, "");
    assert_in_hand(player, friends);
    take_up(player, 2);
    assert_in_hand(player, own);
    take_up(player, 1);
    assert_in_hand(player, friends);
}

static void the_six_latest_games_are_offered_latest_first(void **state) {
    Player *player = *state;
    Paused games[8];
    player_start(player, "max-flies=10");
    for (int32_t flies = 1; flies <= 7; flies++) {
        games[flies] = pause_with(player, flies);
        player_press(player, "R Space");
        player_wait(player, 0.1); /* one without a fly takes no place */
        player_press(player, "R");
    }
    player_start(player, "");
    choose_in_menu(player, "Scores and saves");
    player_choose(player, "Unfinished games");
    for (int32_t flies = 2; flies <= 7; flies++) {
        const PanelItem *latest = &player_panel(player)->items[player_find(player, "Score")];
        assert_int_equal(strtol(latest[7 - flies].text + strlen("Score"), NULL, 10), flies);
    }
    assert_lacks(player, "Score 1");
    player_choose(player, "Score 3");
    assert_in_hand(player, games[3]);
    assert_int_equal(fake_count_scores(player->host), 7);
}

static void a_game_that_waited_while_another_window_played_many_is_kept(void **state) {
    Player *player = *state;
    Player *other = player_beside(player);
    player_start(player, "");
    Paused game = pause_with(player, 2);
    player_start(other, "seed=1");
    for (int i = 0; i < KEPT_WITH_FLIES; i++) {
        pause_with(other, 1);
        player_press(other, "R");
    }
    player_free(other);
    player_press(player, "R");
    player_start(player, "seed=1");
    take_up(player, 2);
    assert_in_hand(player, game);
}

static void one_game_finished_in_two_windows_is_one_row(void **state) {
    for (int32_t others_flies = 2; others_flies <= 8; others_flies += 6) {
        Player *player = *state;
        player_start_afresh(player, "");
        Paused game = pause_with(player, 1);
        Player *other = player_beside(player);
        player_start(other, "");
        player_press(player, "Space"); /* both go on before either has ended */
        player_finish_game(other, others_flies);
        player_finish_game(player, 5);
        int32_t best =
            snake_model_score(others_flies > 5 ? other->model : player->model, PLAYER_ONE);
        player_free(other);
        assert_int_equal(fake_count_scores(player->host), 1);
        assert_int_equal(audit_row(player->host, game.id), best);
        audit_rows_have_replays(player->host);
    }
}

static void pausing_on_waiting_turns_leaves_a_true_replay_in_every_mode(void **state) {
    const char *const modes[] = {"mode=classic", "mode=portals", "mode=stones", "mode=peaceful"};
    const char *const swerves[] = {"Left Up Right", "Up Left Up"};
    Player *player = *state;
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        char flags[80];
        snprintf(flags, sizeof flags, "%s walls=wrap size=small max-flies=10 speed=2", modes[i]);
        player_start_afresh(player, flags);
        for (int round = 0; round < 80 && snake_model_is_playing(player->model); round++) {
            player_press(player, swerves[round % 2]);
            player_wait(player, 0.45);
            snake_interrupt(player->snake);
        }
        Paused game = {player_game_id(player), player_recording(player)->outcome};
        audit_replays_verify(player->host, &(PlayedFiles){0});
        const char *first_line = i == 0 ? "snake replay 1" : "snake replay 2";
        player_start(player, "");
        assert_in_hand(player, game);
        player_press(player, "R"); /* which saves what was recorded as it was taken up */
        assert_contains(fake_file(player->host, "replays/last.replay"), first_line);
        audit_replays_verify(player->host, &(PlayedFiles){0});
    }
}

/* ---- Reloading ---- */

static void a_reload_returns_to_the_tabs_game_whatever_the_address(void **state) {
    const char *const reloads[] = {"reload", "reload speed=3", "reload seed=4", "reload daily"};
    Player *player = *state;
    Player *other = player_beside(player);
    player->host->is_browser = other->host->is_browser = true;
    player_start(player, "speed=9");
    Paused game = pause_with(player, 1);
    player_start(other, "seed=5");
    player_finish_game(other, 1);
    player_press(other, "R");
    pause_with(other, 2);
    player_free(other);
    for (size_t i = 0; i < COUNT_OF(reloads); i++) {
        player_start(player, reloads[i]);
        assert_in_hand(player, game);
    }
}

static void a_reload_returns_to_a_game_whose_rules_differ_from_the_link(void **state) {
    Player *player = *state;
    player->host->is_browser = true;
    player_start(player, "speed=5");
    player_open_options(player, "Game");
    player_step(player, "Speed", +1);
    player_press(player, "Escape Escape");
    Paused game = pause_with(player, 1);
    player_start(player, "speed=5 reload");
    assert_in_hand(player, game);
    assert_int_equal(player->model->rules.speed, 6);
}

static void a_tabs_game_that_is_ahead_of_storage_catches_it_up(void **state) {
    Player *player = *state;
    player->host->is_browser = true;
    player_start(player, "");
    pause_with(player, 1);
    player->host->is_read_only = true;
    Paused game = pause_with(player, 3);
    player_kill(player);
    player->host->is_read_only = false;
    player_start(player, "reload");
    assert_int_equal(audit_row(player->host, game.id), 3);
    player_press(player, "R");
    player_start(player, "");
    assert_kept_as_one_row(player, game);
}

static void midnight_keeps_a_paused_daily_game_and_renews_an_unstarted_one(void **state) {
    Player *player = *state;
    player->host->is_browser = true;
    player_start(player, "daily");
    uint32_t first_seed = player->model->seed;
    player->host->days_passed++;
    player_wait(player, 1);
    Paused game = pause_with(player, 1);
    assert_int_equal(player->model->seed, first_seed + 1);
    player->host->days_passed++;
    player_start(player, "daily reload");
    assert_in_hand(player, game);
}

/* ---- The one saved game that the first release kept ---- */

enum { ADOPTED_FRAMES = 247, ADOPTED_SCORE = 2 };

static void put_saved_game(Host *host) {
    fake_put_sample(host, "saved-game.replay", "36be5fd/data/saved-game.replay");
}

static void an_earlier_snakes_game_is_adopted_once(void **state) {
    Player *player = *state;
    put_saved_game(player->host);
    player_start(player, "seed=1");
    assert_null(fake_file(player->host, "saved-game.replay"));
    player_start(player, "seed=1");
    assert_int_equal(audit_unfinished(player->host).count, 1);
    GameId id = audit_unfinished(player->host).entries[0].id;
    assert_kept_as_one_row(player, (Paused){id, {ADOPTED_FRAMES, 2, .score = ADOPTED_SCORE}});
}

static void a_slow_window_does_not_adopt_a_game_that_another_has_finished(void **state) {
    Player *player = *state;
    Player *slow = player_beside(player);
    put_saved_game(player->host);
    slow->host->holds_jobs = true;
    player_start(slow, "");
    player_start(player, "");
    assert_in_hand(slow, (Paused){player_game_id(player), {ADOPTED_FRAMES}});
    player_finish_game(player, 3);
    fake_run_jobs(slow->host);
    player_free(slow);
    assert_int_equal(fake_count_scores(player->host), 1);
    assert_int_equal(audit_unfinished(player->host).count, 0);
    audit_rows_have_replays(player->host);
}

static void on_read_only_storage_an_earlier_snakes_game_is_resumed_and_adopted_later(void **state) {
    Player *player = *state;
    put_saved_game(player->host);
    player->host->is_read_only = true;
    for (int start = 0; start < 2; start++) {
        player_start(player, "");
        assert_int_equal(player->model->frame, ADOPTED_FRAMES);
        assert_int_equal(player_best(player), ADOPTED_SCORE);
    }
    player->host->is_read_only = false;
    player_wait(player, 4);
    assert_null(fake_file(player->host, "saved-game.replay"));
    assert_int_equal(audit_unfinished(player->host).count, 1);
    assert_int_equal(audit_row(player->host, player_game_id(player)), ADOPTED_SCORE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(new_game_and_r_keep_the_game_that_they_leave),
        PLAYER_TEST(a_link_or_a_flag_keeps_the_game_that_was_paused),
        PLAYER_TEST(a_kill_just_after_a_fly_keeps_its_score),
        PLAYER_TEST(a_first_fly_enters_the_score_before_the_snake_has_grown),
        PLAYER_TEST(a_paused_game_and_a_friends_link_are_both_there),
        PLAYER_TEST(the_six_latest_games_are_offered_latest_first),
        PLAYER_TEST(a_game_that_waited_while_another_window_played_many_is_kept),
        PLAYER_TEST(one_game_finished_in_two_windows_is_one_row),
        PLAYER_TEST(pausing_on_waiting_turns_leaves_a_true_replay_in_every_mode),
        PLAYER_TEST(a_reload_returns_to_the_tabs_game_whatever_the_address),
        PLAYER_TEST(a_reload_returns_to_a_game_whose_rules_differ_from_the_link),
        PLAYER_TEST(a_tabs_game_that_is_ahead_of_storage_catches_it_up),
        PLAYER_TEST(midnight_keeps_a_paused_daily_game_and_renews_an_unstarted_one),
        PLAYER_TEST(an_earlier_snakes_game_is_adopted_once),
        PLAYER_TEST(a_slow_window_does_not_adopt_a_game_that_another_has_finished),
        PLAYER_TEST(on_read_only_storage_an_earlier_snakes_game_is_resumed_and_adopted_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
