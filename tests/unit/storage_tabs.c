/* What is stored is the truth, and not one tab's or one device's copy of it. */
#include "support/audit.h"
#include "support/check.h"
#include "support/player.h"

static Player *start_in_tab(Player *player, const char *flags) {
    player->host->is_browser = true;
    player_start(player, flags);
    return player;
}

static void pause_with(Player *player, int32_t flies) {
    player_catch(player, flies);
    player_press(player, "P");
}

static int32_t eaten(const Player *player) {
    return player->model->players[PLAYER_ONE].eaten;
}

static void look_again(Player *player) {
    snake_set_attention(player->snake, true);
}

static void press_a_key(Player *player) {
    player_press(player, "Space");
}

static void reload(Player *player) {
    player_start(player, "reload");
}

static void (*const WAYS_BACK[])(Player *) = {look_again, press_a_key, reload};

static void a_tab_catches_up_with_a_game_that_went_further(void **state) {
    Player *player = *state;
    for (size_t way = 0; way < COUNT_OF(WAYS_BACK); way++) {
        player_start_afresh(player, "");
        pause_with(start_in_tab(player, ""), 2);
        Player *other = start_in_tab(player_beside(player), "");
        pause_with(other, 5);
        player_free(other);
        WAYS_BACK[way](player);
        assert_string_equal(player_screen(player), "ready");
        assert_int_equal(eaten(player), 5);
        assert_contains(player_notice(player), "went further");
    }
}

static void a_crash_does_not_delete_a_copy_that_went_further(void **state) {
    Player *player = *state;
    pause_with(start_in_tab(player, ""), 2);
    Player *other = start_in_tab(player_beside(player), "");
    player_press(player, "Space");
    pause_with(other, 7);
    player_free(other);
    player_wait(player, 9);
    assert_string_equal(player_screen(player), "result");
    player_start(player, "");
    assert_int_equal(eaten(player), 7);
}

static void a_game_that_ended_in_another_tab_stays_ended(void **state) {
    Player *player = *state;
    for (size_t way = 0; way < COUNT_OF(WAYS_BACK); way++) {
        player_start_afresh(player, "");
        start_in_tab(player, "speed=4");
        player_press(player, "Space");
        player_wait(player, 0.5); /* with no fly, it leaves no score to show that it ended */
        player_press(player, "P");
        Player *other = start_in_tab(player_beside(player), "");
        player_finish_game(other, 0);
        player_free(other);
        WAYS_BACK[way](player);
        assert_int_equal(player->model->frame, 0);
        assert_contains(player_notice(player), "has ended somewhere else");
        assert_int_equal(audit_unfinished(player->host).count, 0);
    }
}

static void send_records(Player *from, Player *to) {
    player_press(from, "Escape");
    player_choose_in_records(from, "Save my records");
    player_press(from, "Escape Escape");
    snake_open_file(to->snake, "mine.txt", text_span(&from->host->download));
}

static void a_game_that_ended_on_another_device_stays_ended(void **state) {
    Player *here = *state;
    Player *there = player_new();
    there->host->draws = 1000;
    player_play_for(here, "speed=4", 0.5);
    player_start(there, "");
    send_records(here, there);
    player_start(there, "");
    assert_int_equal(there->model->frame, here->model->frame);
    player_finish_game(there, 0);
    send_records(here, there);
    assert_int_equal(audit_unfinished(there->host).count, 0);
    send_records(there, here);
    assert_int_equal(here->model->frame, 0);
    assert_int_equal(fake_count(here->host, "unfinished/"), 0);
    player_free(there);
}

static void an_ending_elsewhere_does_not_end_a_copy_with_a_higher_score(void **state) {
    Player *here = *state;
    Player *there = player_new();
    there->host->draws = 1000;
    player_start(here, "");
    pause_with(here, 1);
    player_start(there, "");
    send_records(here, there);
    player_start(there, "");
    player_finish_game(there, 1);
    pause_with(here, 6);
    send_records(there, here);
    player_start(here, "");
    assert_int_equal(eaten(here), 6);
    player_free(there);
}

static void the_same_score_in_a_second_tab_is_a_tie(void **state) {
    static const char *const GAMES[] = {"seed=1", "day=today"};
    Player *player = *state;
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        player_start_afresh(player, GAMES[i]);
        Player *other = start_in_tab(player_beside(player), GAMES[i]);
        player_finish_game(other, 3);
        assert_lacks(other, "A tie");
        player_free(other);
        player_finish_game(player, 3);
        assert_shows(player, "A tie with your record");
    }
}

static void a_waiting_tab_learns_of_a_new_best(void **state) {
    Player *player = start_in_tab(*state, "seed=1");
    Player *other = start_in_tab(player_beside(player), "seed=1");
    player_finish_game(other, 3);
    look_again(player);
    assert_int_equal(player_best(player), eaten(other));
    player_free(other);
}

static void a_tab_that_was_showing_a_replay_learns_of_a_new_best(void **state) {
    Player *player = start_in_tab(*state, "seed=1");
    Player *other = start_in_tab(player_beside(player), "seed=1");
    player_finish_game(player, 1);
    player_press(player, "R Escape");
    player_choose_in_records(player, "Best scores");
    player_choose(player, player_panel(player)->items[player_find(player, "#1")].text);
    assert_string_equal(player_screen(player), "replay");
    player_finish_game(other, 6);
    look_again(player);
    player_press(player, "Escape");
    assert_ptr_equal(player_shown_model(player), player->model);
    assert_int_equal(player_best(player), eaten(other));
    player_free(other);
}

static void reset_and_export_go_by_what_another_tab_has_saved(void **state) {
    Player *player = start_in_tab(*state, "");
    Player *other = start_in_tab(player_beside(player), "");
    player_open_options(other, "Game");
    player_step(other, "Speed", +1);
    player_free(other);
    player_press(player, "Escape");
    player_choose_in_records(player, "Save my records");
    assert_contains(player->host->download.bytes, "|speed = 9|");
    player_press(player, "Escape");
    player_choose(player, "Options");
    player_choose(player, "Game");
    player_choose(player, "Reset");
    assert_string_equal(fake_file(player->host, "settings.ini"), "");
}

static void reset_forgets_choices_and_bad_lines(void **state) {
    Player *player = *state;
    fake_put(
        player->host, "settings.ini",
        span_of("# mine\r\ntheme = mauve\r\nspeed = 9\r\nmotion = smooth\r\nkeys2-up = T\r\n"));
    player_start(player, "");
    snake_prefer_calm(player->snake, true);
    player_open_options(player, "Look");
    player_choose(player, "Reset");
    assert_int_equal(player_style(player).motion, MOTION_REDUCED);
    player_choose(player, "Keys");
    player_choose(player, "Two players");
    player_choose(player, "Reset");
    assert_string_equal(fake_file(player->host, "settings.ini"), "# mine\r\nspeed = 9\r\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_tab_catches_up_with_a_game_that_went_further),
        PLAYER_TEST(a_crash_does_not_delete_a_copy_that_went_further),
        PLAYER_TEST(a_game_that_ended_in_another_tab_stays_ended),
        PLAYER_TEST(a_game_that_ended_on_another_device_stays_ended),
        PLAYER_TEST(an_ending_elsewhere_does_not_end_a_copy_with_a_higher_score),
        PLAYER_TEST(the_same_score_in_a_second_tab_is_a_tie),
        PLAYER_TEST(a_waiting_tab_learns_of_a_new_best),
        PLAYER_TEST(a_tab_that_was_showing_a_replay_learns_of_a_new_best),
        PLAYER_TEST(reset_and_export_go_by_what_another_tab_has_saved),
        PLAYER_TEST(reset_forgets_choices_and_bad_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
