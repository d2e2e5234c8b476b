/* Passing a record, and the Best scores screen. */
#include "formats/scores_text.h"
#include "records/game_name.h"
#include "support/check.h"
#include "support/player.h"

static void open_scores(Player *player) {
    player_press(player, "Escape");
    player_choose_in_records(player, "Best scores");
}

static void choose_table(Player *player, const char *name) {
    player_choose(player, "Choose another game");
    player_choose(player, name);
    assert_string_equal(player_screen(player), "scores");
    assert_string_equal(player_panel(player)->items[1].text, name);
}

static void passing_the_best_is_marked_at_that_fly_and_only_then(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_catch(player, 2);
    assert_false(player_bar(player).is_record); /* there was nothing to pass */
    player_press(player, "R");
    player->host->listens_for = "A new record.";
    player_catch(player, 2);
    player_look(player);
    Box bar = player_layout(player)->bar;
    int plain = picture_count(&player->picture, bar, theme_get(THEME_GARDEN)->bar_ink);
    assert_non_null(player->host->listens_for);
    player_catch(player, 3);
    player_look(player);
    assert_null(player->host->listens_for);
    assert_true(picture_count(&player->picture, bar, theme_get(THEME_GARDEN)->bar_ink) >
                plain + 1000);

    snake_quit(player->snake);
    player_start(player, "");
    player->host->listens_for = "A new record.";
    player_catch(player, 4);
    assert_non_null(player->host->listens_for);
    assert_true(player_bar(player).is_record);
}

static void best_scores_opens_on_the_game_just_played_with_its_time_and_share(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 1);
    player_start(player, "seed=1 mode=stones speed=12 maze=rooms");
    player_finish_game(player, 8);
    player_press(player, "R");
    player_finish_game(player, 2);
    Outcome outcome = outcome_of(player->model);
    open_scores(player);
    assert_shows(player, "Stones, fast, rooms");
    assert_contains(player_focused(player), "#2");
    char expected[40];
    snprintf(expected, sizeof expected, "0:%02d · %.0f%% · 2026-12-2", outcome.frames / 24,
             100.0 * outcome.players[PLAYER_ONE].eaten /
                 (outcome.players[PLAYER_ONE].eaten + outcome.missed));
    assert_contains(player_panel(player)->items[player_panel(player)->focus].value, expected);
    choose_table(player, "Classic");
    assert_lacks(player, "#2");
    choose_table(player, "Stones, fast, rooms");
    assert_shows(player, "#2");
}

static void a_game_with_no_scores_opens_the_latest_table_instead(void **state) {
    Player *player = *state;
    for (int i = 0; i < 3; i++) {
        player->host->days_passed = i;
        player_start(player, i == 1 ? "seed=1 speed=5" : "seed=1 speed=12");
        open_scores(player);
        assert_int_equal(player_find(player, "No scores yet") != NO_ITEM, i == 0);
        assert_shows(player, "Classic, fast");
        player_press(player, "Escape Escape Escape");
        player_finish_game(player, 1);
        player_start(player, "speed=9");
        open_scores(player);
        assert_shows(player, i == 1 ? "Classic, slow" : "Classic, fast");
        assert_shows(player, "#1");
    }
}

static void a_long_list_of_tables_reaches_the_oldest(void **state) {
    Player *player = *state;
    for (int width = 10; width < 45; width++) {
        char flags[40];
        snprintf(flags, sizeof flags, "seed=1 height=7 width=%d", width);
        player->host->days_passed = width > 10;
        player_start(player, flags);
        player_finish_game(player, 1);
    }
    open_scores(player);
    player_choose(player, "Choose another game");
    assert_lacks(player, "10×7");
    player_choose(player, "Older games");
    player_choose(player, "Newer games");
    assert_shows(player, "11×7");
    player_choose(player, "Older games");
    player_choose(player, "Classic, 10×7");
    assert_shows(player, "10×7");
    assert_shows(player, "#1");
}

static void a_maze_keeps_its_files_name_after_the_file_has_gone(void **state) {
    Player *player = *state;
    fake_put(player->host, "settings.ini", span_of("maze = \"levels/My %s den.txt\"\n"));
    fake_put(player->host, "levels/My %s den.txt",
             span_of("#.......\n........\n........\n........\n........\n........\n"));
    player_start(player, "seed=1");
    player_finish_game(player, 1);
    fake_put(player->host, "settings.ini", span_of(""));
    player_start(player, "");
    open_scores(player);
    assert_string_equal(player_panel(player)->items[1].text, "Classic, My %s den");
}

static void a_goals_table_ranks_finished_games_by_time_and_then_the_rest(void **state) {
    Player *player = *state;
    int32_t times[3];
    player_start(player, "seed=1 goal=6 walls=wrap");
    player_catch(player, 5);
    for (int game = 0; game < 3; game++) {
        player_press(player, "R Up");
        player_wait(player, game == 1 ? 0 : 10 + 10 * game);
        player_finish_game(player, 6);
        times[game] = player->model->frame;
        assert_int_equal(player_find(player, "A new record") != NO_ITEM, game < 2);
    }
    assert_int_equal(player_bar(player).best_time, times[1]);
    ScoreList list = {0};
    Problem problem;
    assert_true(scores_text_parse(span_of(fake_file(player->host, "scores.txt")), &list, &problem));
    const int32_t expected[] = {times[1], times[0], times[2], 0};
    assert_int_equal(list.count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(list.scores[i].time, expected[i]);
    }
    scores_free(&list);
}

static void names_say_what_differs_from_the_plain_game(void **state) {
    static const char *const CASES[][2] = {
        {"", "Classic"},
        {"size=large mode=rush speed=5", "Rush, slow, large"},
        {"width=30 walls=wrap goal=15", "Classic, 30×18, wrapping edges, race to 15"},
        {"initial-length=9 length-increment=4 max-flies=1 scoring=length-squared",
         "Classic, starts 9 long, grows by 4, 1 at once, scored by length"},
        {"garden=1 steering=relative", "Garden 1: First Bite, left-right steering"},
        {"day=2027-01-31", "The garden of 2027-01-31"}};
    Player *player = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        player_start(player, CASES[i][0]);
        assert_string_equal(player_game_name(player), CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(passing_the_best_is_marked_at_that_fly_and_only_then),
        PLAYER_TEST(best_scores_opens_on_the_game_just_played_with_its_time_and_share),
        PLAYER_TEST(a_game_with_no_scores_opens_the_latest_table_instead),
        PLAYER_TEST(a_long_list_of_tables_reaches_the_oldest),
        PLAYER_TEST(a_maze_keeps_its_files_name_after_the_file_has_gone),
        PLAYER_TEST(a_goals_table_ranks_finished_games_by_time_and_then_the_rest),
        PLAYER_TEST(names_say_what_differs_from_the_plain_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
