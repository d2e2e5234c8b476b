/* What 27ea457 stored opens whole, and each unfinished game resumes as the kind of game it was.
 * The fake host's date is the day on which those games were left. */
#include "support/check.h"
#include "support/player.h"
#include "support/sample.h"

static int start_with_folder(void **state) {
    Player *player = *state = player_new();
    fake_put_sample_folder(player->host, "27ea457/config");
    fake_put_sample_folder(player->host, "27ea457/data");
    player_start(player, "");
    return 0;
}

static void open_records(Player *player) {
    Text file = sample_read("27ea457/records.txt");
    snake_open_file(player->snake, "records.txt", text_span(&file));
    player_wait(player, 0);
    text_free(&file);
}

static int start_with_records(void **state) {
    Player *player = *state = player_new();
    player_start(player, "");
    open_records(player);
    player_start(player, "");
    return 0;
}

#define FOLDER_TEST(test) cmocka_unit_test_setup_teardown(test, start_with_folder, player_teardown)
#define RECORDS_TEST(test)                                                                         \
    ((struct CMUnitTest){#test " (from the records file)", test, start_with_records,               \
                         player_teardown})

static void choose_in_menu(Player *player, const char *label) {
    player_press(player, "Escape");
    player_choose(player, label);
}

static void resume(Player *player, const char *label, int32_t frame) {
    choose_in_menu(player, "Scores and saves");
    player_choose(player, "Unfinished games");
    player_choose(player, label);
    assert_int_equal(player->model->frame, frame);
}

/* After this the game comes from what the current code saved, which must have kept its kind. */
static void play_one_frame_and_restart(Player *player) {
    int32_t frame = player->model->frame + 1;
    player_press(player, "Space");
    while (player->model->frame < frame) {
        assert_int_equal(player_panel(player)->count, 0);
        player_wait(player, 0.02);
    }
    snake_quit(player->snake);
    player_start(player, "");
    assert_int_equal(player->model->frame, frame);
}

static void assert_has_each_row(Player *player, const char *name, const char *sample_name) {
    Text sample = sample_read(sample_name);
    Span rest = text_span(&sample);
    span_take_until(&rest, '\n'); /* the version may rise */
    while (rest.length > 0) {
        Text row = {0};
        text_add(&row, span_take_until(&rest, '\n'));
        assert_contains(fake_file(player->host, name), row.bytes);
        text_free(&row);
    }
    text_free(&sample);
}

static void the_scores_and_progress_stay_whole_when_more_are_saved(void **state) {
    Player *player = *state;
    player_start(player, "day=2026-01-01");
    player_finish_game(player, 1);
    player->host->days_passed = 1;
    player_start(player, "day=today");
    player_finish_game(player, 1);
    assert_shows(player, "1 try  ·  4 days in a row");
    assert_int_equal(fake_count_scores(player->host), 16);
    assert_has_each_row(player, "scores.txt", "27ea457/data/scores.txt");
    assert_has_each_row(player, "progress.txt", "27ea457/data/progress.txt");
}

static void the_play_screen_shows_the_progress(void **state) {
    Player *player = *state;
    choose_in_menu(player, "More games");
    assert_contains(player_read_screen(player), "The journey: 6 stars. Today's garden: Best 7.");
    player_choose(player, "The journey");
    assert_contains(player_read_screen(player),
                    "2. Daisy Lawn: 3 of 3 stars. 3. Lily Pond: 0 of 3 stars. 4. Flower Pots: Skip "
                    "to: 0 of 3 stars. 5. Pumpkin Patch.");
}

static void every_table_has_its_name_and_its_best_game_can_be_watched(void **state) {
    static const char *const TABLES[][2] = {{"Stones, speed 10", "#1   3"},
                                            {"Rush, speed 10, corners", "#1   7"},
                                            {"Classic, speed 9, lanes", "#1   3"},
                                            {"Stones, speed 6, gates", "#1   5"},
                                            {"Classic, wrapping edges, race to 5", "#1   0:07.4"},
                                            {"Garden 1: First Bite", "#1   0:09.7"},
                                            {"Garden 2: Daisy Lawn", "#1   0:13.0"},
                                            {"Garden 3: Lily Pond", "#1   2"},
                                            {"Classic, Court", "#1   5"},
                                            {"Classic", "#1   7"},
                                            {"Rush", "#1   10"}};
    Player *player = *state;
    choose_in_menu(player, "Scores and saves");
    player_choose(player, "Best scores");
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        player_choose(player, "Choose another game");
        player_choose(player, TABLES[i][0]);
        assert_contains(player_read_screen(player), TABLES[i][0]);
        player_choose(player, TABLES[i][1]);
        assert_string_equal(player_bar(player).name, "Replay");
        player_press(player, "Escape");
    }
}

static void the_settings_and_the_maze_are_kept(void **state) {
    Player *player = *state;
    assert_int_equal(player_style(player).theme, THEME_CLASSIC);
    assert_contains(fake_file(player->host, "mazes/court.txt"), "name: Court");
    assert_contains(fake_file(player->host, "settings.ini"), "volume = 55");
    choose_in_menu(player, "New game");
    assert_int_equal(player->model->rules.speed, 9);
    player_press(player, "Left E");
    assert_int_equal(player_heading(player), DIRECTION_UP);
}

static void the_folder_opens_without_a_notice_and_with_its_habits(void **state) {
    Player *player = *state;
    assert_int_equal(player->host->warning_count, 0);
    assert_true(player_bar(player).is_muted);
    assert_int_equal(snake_window_state(player->snake).width, 880);
    assert_int_equal(snake_window_state(player->snake).height, 720);
    choose_in_menu(player, "New game");
    assert_null(player_note(player)); /* the keys have been taught */
}

static void the_folders_own_records_add_nothing_and_leave_the_race_its_ghost(void **state) {
    Player *player = *state;
    open_records(player);
    assert_contains(player->host->warning, "add nothing");
    player_start(player, "");
    assert_non_null(player_ghost(player));
}

static void the_plain_game_resumes_in_its_maze_and_raises_its_row(void **state) {
    Player *player = *state;
    resume(player, "Score 1", 26);
    play_one_frame_and_restart(player);
    assert_null(player_ghost(player));
    assert_string_equal(player_bar(player).name, "");
    player_finish_game(player, 7);
    assert_shows(player, "A new record!");
    assert_contains(fake_file(player->host, "scores.txt"),
                    "\n7 2026-12-24 2026-12-24-27ea4583.replay width=18 height=10");
    assert_int_equal(fake_count_scores(player->host), 14);
    player_choose_for_game(player, "Copy a challenge");
    assert_contains(player->host->clipboard, "I scored 7 in Snake (Classic, Court)");
}

static void the_garden_resumes_and_earns_its_stars(void **state) {
    Player *player = *state;
    resume(player, "Score 2", 50);
    play_one_frame_and_restart(player);
    assert_contains(player_bar(player).name, "Garden ");
    player_finish_game(player, INT32_MAX);
    assert_contains(player_read_screen(player), "Star earned: Catch 12 flies");
    assert_contains(fake_file(player->host, "progress.txt"), "\ngarden 3 3 ");
    player_choose(player, "Next garden");
    assert_contains(player_read_screen(player), "4. Flower Pots");
}

static void the_days_garden_resumes_as_the_same_try(void **state) {
    Player *player = *state;
    resume(player, "Score 7", 91);
    play_one_frame_and_restart(player);
    player_finish_game(player, 5);
    assert_contains(player_read_screen(player), "Score 9. Your best of the day!");
    assert_shows(player, "1 try  ·  3 days in a row");
    assert_contains(fake_file(player->host, "progress.txt"), "day 2026-12-24 9 1\nend");
    player_choose(player, "Play again");
    assert_contains(player_read_screen(player), "Today's garden");
}

static void the_days_garden_counts_for_its_own_day_when_it_is_resumed_later(void **state) {
    Player *player = *state;
    player->host->days_passed = 3;
    player_start(player, "");
    resume(player, "Score 7", 91);
    play_one_frame_and_restart(player);
    player_finish_game(player, 5);
    assert_contains(fake_file(player->host, "progress.txt"), "day 2026-12-24 9 1\nend");
    player_choose_for_game(player, "Copy a challenge");
    assert_contains(player->host->clipboard,
                    "(The garden of 2026-12-24. No medal, 1 try, 3 days in a row)");
}

static void assert_is_the_challenge(Player *player) {
    assert_contains(player_read_screen(player), "Score 3. Friend 3.");
    assert_int_equal(player_ghost(player)->frame, player->model->frame);
    player_finish_game(player, 4);
    assert_shows(player, "Your friend won by 5");
    assert_shows(player, "to send back");
    assert_contains(fake_file(player->host, "scores.txt"), "\n4 2026-12-24 2026-12-24-27ea4590");
    player_choose(player, "Play again");
    assert_contains(player_read_screen(player), "A challenge!. Score to beat: 9.");
}

static void the_race_resumes_with_the_friends_ghost(void **state) {
    Player *player = *state;
    assert_int_equal(player->model->frame, 85);
    play_one_frame_and_restart(player);
    assert_is_the_challenge(player);
}

static void the_race_keeps_its_ghost_while_another_game_is_played(void **state) {
    Player *player = *state;
    resume(player, "Score 2", 50);
    play_one_frame_and_restart(player);
    resume(player, "Score 3", 85);
    assert_is_the_challenge(player);
}

/* This records file holds no ghost. */
static void the_race_resumes_with_its_score(void **state) {
    Player *player = *state;
    assert_int_equal(player->model->frame, 85);
    player_finish_game(player, 4);
    assert_contains(fake_file(player->host, "scores.txt"), "\n4 2026-12-24 2026-12-24-27ea4590");
}

static void the_round_resumes_against_its_rival_within_its_match(void **state) {
    Player *player = *state;
    resume(player, "Match 0 – 1", 18);
    play_one_frame_and_restart(player);
    assert_contains(player_read_screen(player), "Score 2 to 0. Goal 15.");
    player_finish_game(player, 0);
    assert_contains(player_read_screen(player), "You win the round. Score 1 – 1.");
    player_choose(player, "Next round");
    assert_int_equal(player->model->rules.opponent, OPPONENT_NORMAL);
    player_press(player, "Left");
    player_finish_game(player, 0);
    assert_contains(player_read_screen(player), "The rival wins the round. Score 1 – 2.");
    assert_int_equal(fake_count_scores(player->host), 14);
}

static void the_match_of_two_players_resumes_between_its_rounds(void **state) {
    Player *player = *state;
    resume(player, "Match 1 – 2", 24);
    assert_contains(player_read_screen(player), "Player 2 wins the round. Score 1 – 2.");
    player_wait(player, 1);
    player_choose(player, "Next round");
    player_press(player, "Q"); /* the settings give this key to the first player */
    player_finish_game(player, 0);
    assert_contains(player_read_screen(player), "Player 2 wins the match!. Score 1 – 3.");
}

static void each_copied_line_opens_as_its_challenge(void **state) {
    static const char *const GREETINGS[] = {
        "Score to beat: 7. Classic.",
        "Score to beat: 10. Rush.",
        "Time to beat: 0:07.4. Classic, wrapping edges, race to 5.",
        "Score to beat: 5. The garden of 2026-12-23.",
        "Time to beat: 0:09.7. Garden 1: First Bite.",
        "Score to beat: 5. Classic, Court.",
        "Score to beat: 9. Stones, speed 10."};
    Player *player = *state;
    Text lines = sample_read("27ea457/challenges.txt");
    Span rest = text_span(&lines);
    player_start(player, "seed=1");
    for (size_t i = 0; i < COUNT_OF(GREETINGS); i++) {
        snake_open_challenge(player->snake, span_take_until(&rest, '\n'));
        assert_contains(player_read_screen(player), GREETINGS[i]);
    }
    text_free(&lines);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(the_folder_opens_without_a_notice_and_with_its_habits),
        FOLDER_TEST(the_folders_own_records_add_nothing_and_leave_the_race_its_ghost),
        FOLDER_TEST(the_scores_and_progress_stay_whole_when_more_are_saved),
        FOLDER_TEST(the_play_screen_shows_the_progress),
        FOLDER_TEST(every_table_has_its_name_and_its_best_game_can_be_watched),
        FOLDER_TEST(the_settings_and_the_maze_are_kept),
        FOLDER_TEST(the_plain_game_resumes_in_its_maze_and_raises_its_row),
        FOLDER_TEST(the_garden_resumes_and_earns_its_stars),
        FOLDER_TEST(the_days_garden_resumes_as_the_same_try),
        FOLDER_TEST(the_days_garden_counts_for_its_own_day_when_it_is_resumed_later),
        FOLDER_TEST(the_race_resumes_with_the_friends_ghost),
        FOLDER_TEST(the_race_keeps_its_ghost_while_another_game_is_played),
        FOLDER_TEST(the_round_resumes_against_its_rival_within_its_match),
        FOLDER_TEST(the_match_of_two_players_resumes_between_its_rounds),
        FOLDER_TEST(each_copied_line_opens_as_its_challenge),
        RECORDS_TEST(the_scores_and_progress_stay_whole_when_more_are_saved),
        RECORDS_TEST(the_play_screen_shows_the_progress),
        RECORDS_TEST(every_table_has_its_name_and_its_best_game_can_be_watched),
        RECORDS_TEST(the_settings_and_the_maze_are_kept),
        RECORDS_TEST(the_plain_game_resumes_in_its_maze_and_raises_its_row),
        RECORDS_TEST(the_garden_resumes_and_earns_its_stars),
        RECORDS_TEST(the_days_garden_resumes_as_the_same_try),
        RECORDS_TEST(the_race_resumes_with_its_score),
        RECORDS_TEST(the_round_resumes_against_its_rival_within_its_match),
        RECORDS_TEST(the_match_of_two_players_resumes_between_its_rounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
