/* What is kept from one run to the next: options, the game in hand and best scores. */
#include "records/scores.h"
#include "support/check.h"
#include "support/player.h"

static void options_are_saved_and_flags_are_not(void **state) {
    Player *player = *state;
    fake_put(player->host, "settings.ini", span_of("speed = 5 # slow\n"));
    player_start(player, "speed=20 theme=dusk");
    assert_int_equal(player->model->rules.speed, 20);
    player_open_options(player, "Board");
    player_step(player, "Board size", +1);
    assert_string_equal(fake_file(player->host, "settings.ini"),
                        "speed = 5 # slow\nsize = large\n");
    player_start(player, "");
    assert_true(player->model->rules.speed == 5 && player->model->rules.maze.width == 40);
}

static void a_choice_made_under_a_flag_holds_without_it(void **state) {
    Player *player = *state;
    fake_put(player->host, "settings.ini",
             span_of("width = 30\nheight = 40\ninitial-length = 35\n"));
    player_start(player, "size=medium");
    player_open_options(player, "Board");
    player_step(player, "Board size", +1);
    player_start(player, "");
    assert_true(player->model->rules.maze.width == 40 && player->model->rules.maze.height == 30);
    assert_int_equal(player->host->warning_count, 0);
}

static void a_paused_game_stays_saved_unless_another_window_finished_it(void **state) {
    Player *player = *state;
    const char *const others[] = {"seed=99", ""};
    for (int is_same_game = 0; is_same_game <= 1; is_same_game++) {
        Player *other = player_beside(player);
        player_play_for(player, "", 0.5);
        player_press(player, "P");
        player_play_for(other, others[is_same_game], 5);
        player_free(other);
        snake_quit(player->snake);
        assert_int_equal(fake_count(player->host, "unfinished/"), !is_same_game);
    }
}

static void quitting_loses_nothing_and_a_kill_less_than_two_seconds(void **state) {
    Player *player = *state;
    player_play_for(player, "speed=1", 5.9);
    player_start(player, "");
    assert_in_range(player->model->frame, 141 - 47, 141);
    assert_shows(player, "Paused");

    player_press(player, "Left");
    player_wait(player, 1.3);
    int32_t frame = player->model->frame;
    snake_quit(player->snake);
    player_start(player, "theme=dusk");
    assert_int_equal(player->model->frame, frame);
    assert_int_equal(turn_queue_last(&player->model->players[PLAYER_ONE].turns), DIRECTION_LEFT);
}

static void other_rules_a_seed_or_the_autopilot_start_a_new_game(void **state) {
    Player *player = *state;
    const char *const flags[] = {"speed=3", "size=small", "maze=thicket",
                                 "seed=1",  "daily",      "autopilot"};
    player_play_for(player, "speed=1", 2);
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        player_start(player, flags[i]);
        assert_int_equal(player->model->frame, 0);
    }
    player_wait(player, 5);
    snake_quit(player->snake);
    player_start(player, "");
    assert_int_equal(player->model->frame, 48);
}

static void a_finished_game_is_never_offered_again(void **state) {
    Player *player = *state;
    player_play_for(player, "", 2.1);
    assert_int_equal(player->model->players[PLAYER_ONE].state, STATE_HIT_WALL);
    player_start(player, "");
    assert_int_equal(player->model->frame, 0);
    assert_contains(fake_file(player->host, "replays/last.replay"), "state hit-wall");
}

static void a_saved_game_outlives_its_maze_file(void **state) {
    Player *player = *state;
    fake_put_sample(player->host, "maze.txt", "maze.txt");
    fake_put(player->host, "settings.ini", span_of("maze = maze.txt\nspeed = 1\n"));
    player_play_for(player, "", 1);
    host_remove(player->host, (File){FILE_MAZE, "maze.txt"});
    player_start(player, "");
    assert_contains(player->host->warning, "no file 'maze.txt'");
    assert_true(player->model->frame == 24 && player->model->rules.maze.wall_count == 12);
}

static void a_record_is_celebrated_kept_and_can_be_watched(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 3);
    int32_t score = player->model->players[PLAYER_ONE].eaten;
    assert_shows(player, "A new record!");
    player_press(player, "Enter");
    player_finish_game(player, 3);
    assert_shows(player, "A tie with your record");

    player_start(player, "speed=9");
    assert_int_equal(player_best(player), 0);
    player_start(player, "");
    assert_int_equal(player_best(player), score);
    char label[32];
    snprintf(label, sizeof label, "#1   %d", score);
    player_press(player, "Escape");
    player_choose_in_records(player, "Best scores");
    player_choose(player, label);
    player_wait(player, 60);
    assert_int_equal(player_shown_model(player)->players[PLAYER_ONE].eaten, score);
}

static void no_flies_and_the_autopilot_set_no_record(void **state) {
    Player *player = *state;
    player_play_for(player, "seed=1 scoring=length-squared", 4);
    assert_lacks(player, "record");
    player_start(player, "seed=1 autopilot");
    player_finish_game(player, 3);
    assert_null(fake_file(player->host, "scores.txt"));
}

static void replays_leave_with_their_scores(void **state) {
    Player *player = *state;
    player_start(player, "seed=1 speed=24");
    for (int32_t flies = 1; flies <= 12; flies++) {
        player_finish_game(player, flies);
        player_press(player, "Enter");
    }
    assert_int_equal(fake_count(player->host, "replays/2026-12-24-"), TOP_SCORES);
}

static void a_score_that_another_game_saved_meanwhile_is_kept(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    fake_put_sample(player->host, "scores.txt", "scores.txt");
    player_finish_game(player, 1);
    assert_lacks(player, "A new record!");
    assert_contains(fake_file(player->host, "scores.txt"), "2026-12-24");
    assert_contains(fake_file(player->host, "scores.txt"), "17 2026-12-25");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(options_are_saved_and_flags_are_not),
        PLAYER_TEST(a_choice_made_under_a_flag_holds_without_it),
        PLAYER_TEST(a_paused_game_stays_saved_unless_another_window_finished_it),
        PLAYER_TEST(quitting_loses_nothing_and_a_kill_less_than_two_seconds),
        PLAYER_TEST(other_rules_a_seed_or_the_autopilot_start_a_new_game),
        PLAYER_TEST(a_finished_game_is_never_offered_again),
        PLAYER_TEST(a_saved_game_outlives_its_maze_file),
        PLAYER_TEST(a_record_is_celebrated_kept_and_can_be_watched),
        PLAYER_TEST(no_flies_and_the_autopilot_set_no_record),
        PLAYER_TEST(replays_leave_with_their_scores),
        PLAYER_TEST(a_score_that_another_game_saved_meanwhile_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
