/* Saving on a slow disk, and beside another running game. */
#include "options/mazes.h"
#include "records/rule_set.h"
#include "storage/maze_names.h"
#include "support/check.h"
#include "support/player.h"

static void autosaves_do_not_pile_up_behind_a_slow_disk(void **state) {
    Player *player = *state;
    player->host->holds_jobs = true;
    player_play_for(player, "speed=1", 6);
    assert_int_equal(player->model->frame, 6 * FRAMES_PER_SECOND);
    assert_int_equal(player->host->held_count, 1);
    assert_true(fake_run_job(player->host));
    player_wait(player, 2);
    assert_int_equal(player->host->held_count, 1);
    fake_run_jobs(player->host);
    player_start(player, "");
    assert_in_range(player->model->frame, 6 * FRAMES_PER_SECOND, 8 * FRAMES_PER_SECOND);
}

static void pausing_saves_even_behind_an_autosave_that_waits(void **state) {
    Player *player = *state;
    player->host->holds_jobs = true;
    player_play_for(player, "speed=1", 2.5);
    player_press(player, "P");
    fake_run_jobs(player->host);
    player_start(player, "");
    assert_int_equal(player->model->frame, 60);
}

static void the_dialog_knows_the_rank_before_the_score_is_written(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 5);
    player_choose(player, "Play again");
    player->host->holds_jobs = true;
    player_finish_game(player, 1);
    assert_shows(player, "Number 2 of your best");
    assert_int_equal(fake_count_scores(player->host), 1);
    fake_run_jobs(player->host);
    assert_int_equal(fake_count_scores(player->host), 2);
}

static void a_kill_loses_only_the_jobs_that_had_not_run(void **state) {
    Player *player = *state;
    player->host->holds_jobs = true;
    player_start(player, "");
    player_open_options(player, "Game");
    player_step(player, "Speed", +1);
    player_choose(player, "Board");
    player_step(player, "Flies at once", +1);
    assert_true(fake_run_job(player->host));
    player_start(player, "");
    assert_string_equal(fake_file(player->host, "settings.ini"), "speed = 9\n");
    assert_int_equal(player->host->warning_count, 0);
}

static void a_job_that_fails_late_puts_its_notice_on_the_open_panel(void **state) {
    Player *player = *state;
    player->host->holds_jobs = player->host->is_read_only = true;
    player_start(player, "seed=1");
    player_finish_game(player, 1);
    assert_null(player_notice(player));
    fake_run_jobs(player->host);
    player_wait(player, 0);
    assert_contains(player_notice(player), "No space left on device");
    assert_contains(player->host->announcement, "No space left on device");
}

static void every_save_holds_the_lock_and_then_lets_go(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 3);
    player_open_options(player, "Game");
    player_step(player, "Speed", -1);
    player_choose(player, "New game");
    player_press(player, "Space");
    player_wait(player, 0.5);
    snake_quit(player->snake);
    assert_int_equal(fake_count(player->host, ""), 7); /* four lists and three replays */
    assert_int_equal(player->host->unlocked_changes, 0);
    assert_int_equal(player->host->lock_count, 0);
}

static void two_games_that_end_together_keep_both_scores_and_both_choices(void **state) {
    Player *players[] = {*state, player_beside(*state)};
    const char *const choosers[] = {"Speed", "Flies at once"};
    for (size_t i = 0; i < COUNT_OF(choosers); i++) {
        players[i]->host->holds_jobs = true;
        player_start(players[i], "seed=1");
        player_finish_game(players[i], 1);
        player_open_options(players[i], i == 0 ? "Game" : "Board");
        player_step(players[i], choosers[i], +1);
    }
    while (players[0]->host->held_count + players[1]->host->held_count > 0) {
        fake_run_job(players[0]->host);
        fake_run_job(players[1]->host);
    }
    player_free(players[1]);
    assert_int_equal(fake_count_scores(players[0]->host), 2);
    assert_string_equal(fake_file(players[0]->host, "settings.ini"), "speed = 9\nmax-flies = 4\n");
}

static void a_game_that_ends_leaves_another_windows_saved_game_alone(void **state) {
    Player *player = *state;
    Player *other = player_beside(player);
    player_play_for(other, "seed=7", 0.5);
    player_press(other, "P");
    player_free(other);
    player_play_for(player, "seed=1 speed=24", 3); /* it crashes before its first autosave */
    assert_string_equal(player_screen(player), "result");
    player_start(player, "");
    assert_true(player->model->seed == 7 && player->model->frame == 12);
}

static void a_game_given_up_for_a_new_one_does_not_come_back_by_itself(void **state) {
    Player *player = *state;
    player_play_for(player, "", 0.5);
    player_press(player, "Escape");
    player_choose(player, "New game");
    player_start(player, "");
    assert_int_equal(player->model->frame, 0);
    assert_non_null(fake_file(player->host, "replays/last.replay"));
}

static void a_maze_that_is_renamed_behind_a_slow_disk_keeps_only_its_last_name(void **state) {
    Host *host = ((Player *)*state)->host;
    Store store = {host};
    Options options = {.values[OPTION_MAZE] = MAZE_FROM_FILE,
                       .file_maze = {.width = 8, .height = 8}};
    maze_add_wall(&options.file_maze, (Cell){1, 1});
    host->holds_jobs = true;
    options_name_maze(&options, span_of("Pond"));
    maze_names_save(&store, &options);
    options_name_maze(&options, span_of("Lake"));
    maze_names_save(&store, &options);
    fake_run_jobs(host);
    store_free(&store);
    uint32_t fingerprint = rule_set_of(&(Rules){.maze = options.file_maze}).maze_fingerprint;
    assert_string_equal(maze_names_read(&store, fingerprint).text, "Lake");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(autosaves_do_not_pile_up_behind_a_slow_disk),
        PLAYER_TEST(pausing_saves_even_behind_an_autosave_that_waits),
        PLAYER_TEST(the_dialog_knows_the_rank_before_the_score_is_written),
        PLAYER_TEST(a_kill_loses_only_the_jobs_that_had_not_run),
        PLAYER_TEST(a_job_that_fails_late_puts_its_notice_on_the_open_panel),
        PLAYER_TEST(a_maze_that_is_renamed_behind_a_slow_disk_keeps_only_its_last_name),
        PLAYER_TEST(every_save_holds_the_lock_and_then_lets_go),
        PLAYER_TEST(two_games_that_end_together_keep_both_scores_and_both_choices),
        PLAYER_TEST(a_game_that_ends_leaves_another_windows_saved_game_alone),
        PLAYER_TEST(a_game_given_up_for_a_new_one_does_not_come_back_by_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
