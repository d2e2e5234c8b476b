#include "formats/json.h"
#include "support/check.h"
#include "support/player.h"

static void expect_frozen_and_asleep(Player *player) {
    int32_t frame = player->model->frame;
    int32_t fly_time = player->model->swarm.flies[0].frames_left;
    player_look(player);
    player_wait(player, 100);
    assert_int_equal(player->model->frame, frame);
    assert_int_equal(player->model->swarm.flies[0].frames_left, fly_time);
    assert_true(snake_next_tick(player->snake, 1) == SNAKE_NEVER);
    assert_int_equal(player_look(player).count, 0);
    assert_false(player->host->expects_sound);
}

static void ready_paused_and_the_menu_freeze_everything(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    expect_frozen_and_asleep(player);
    player_press(player, "Space");
    player_wait(player, 0.5);
    assert_int_equal(player->model->frame, 12);
    player_press(player, "P");
    expect_frozen_and_asleep(player);
    player_press(player, "P Escape");
    assert_string_equal(player_screen(player), "menu");
    expect_frozen_and_asleep(player);
    player_press(player, "Escape Left");
    player_wait(player, 0.5);
    assert_int_equal(player->model->frame, 24);
}

static void losing_focus_pauses_and_regaining_it_does_not_resume(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_press(player, "Space");
    player_wait(player, 0.5);
    snake_set_attention(player->snake, false);
    snake_set_attention(player->snake, true);
    expect_frozen_and_asleep(player);
}

static void a_stall_pauses_without_catching_up(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_press(player, "Space");
    player_wait(player, 0.5);
    player->now += 300000;
    snake_tick(player->snake, player->now);
    assert_int_equal(player->model->frame, 12);
    expect_frozen_and_asleep(player);
}

static void the_dialog_is_deaf_at_first_and_listens_within_a_second_and_a_half(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_press(player, "Space");
    player_wait(player, 2);
    assert_string_equal(player_screen(player), "ending");
    while (player_is_on(player, "ending")) {
        player_press(player, "Enter Space Escape");
        player_wait(player, 0.01);
    }
    player_wait(player, 0.48);
    player_press(player, "Enter Space Escape");
    assert_string_equal(player_screen(player), "result");
    player_wait(player, 3.5 - (double)player->now / MICROSECONDS);
    player_press(player, "Enter");
    assert_string_equal(player_screen(player), "ready");
}

static void steering_keys_and_repeats_never_dismiss_the_dialog(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 0);
    player_press(player, "Up Left Down Right W A S D I J K L");
    snake_press_key(player->snake, (KeyPress){.key = KEY_ENTER, .is_repeat = true});
    snake_press_key(player->snake, (KeyPress){.key = KEY_SPACE, .is_repeat = true});
    assert_string_equal(player_screen(player), "result");
    assert_shows(player, "You ran into the wall");
    player_press(player, "Space");
    assert_string_equal(player_screen(player), "ready");
}

static void an_unwatched_dialog_sleeps(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 0);
    snake_set_attention(player->snake, false);
    expect_frozen_and_asleep(player);
}

static uint32_t picture_after_a_second(Player *player) {
    player_press(player, "Left");
    player_wait(player, 1);
    player_look(player);
    return picture_hash(&player->picture);
}

static void play_again_equals_a_fresh_start_also_after_a_change_of_size(void **state) {
    Player *player = *state;
    player_start(player, "seed=7 size=large");
    uint32_t fresh = picture_after_a_second(player);
    player_start_afresh(player, "seed=7");
    player_finish_game(player, 3);
    player_choose(player, "Options");
    player_step(player, "Board size", +1);
    player_press(player, "Escape Space");
    assert_int_equal(player->model->rules.maze.width, 40);
    assert_int_equal(picture_after_a_second(player), fresh);
}

static void without_a_seed_each_game_has_fresh_flies(void **state) {
    Player *player = *state;
    player_start(player, "");
    uint32_t first = player->model->seed;
    player_finish_game(player, 0);
    player_press(player, "Enter");
    assert_int_not_equal(player->model->seed, first);
}

static void a_rule_waits_for_the_next_game_and_says_so(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_open_options(player, "Game");
    player_step(player, "Speed", +1);
    assert_int_equal(player->model->rules.speed, 9);
    assert_lacks(player, "next game");
    player_press(player, "Escape Escape Space");
    player_wait(player, 0.2);
    player_open_options(player, "Game");
    player_step(player, "Speed", +1);
    assert_int_equal(player->model->rules.speed, 9);
    assert_shows(player, "next game");
    player_click(player, "New game");
    assert_int_equal(player->model->rules.speed, 10);
}

static void the_daily_game_ignores_the_settings(void **state) {
    Player *player = *state;
    player_start(player, "daily");
    Rules rules = player->model->rules;
    assert_int_equal(player->model->seed, 20261225);
    fake_put(player->host, "settings.ini", span_of("speed = 20\nmaze = thicket\nwalls = wrap\n"));
    player_start(player, "daily");
    assert_int_equal(player->model->seed, 20261225);
    assert_true(rules_equal(&player->model->rules, &rules));
}

static void the_dialog_gives_the_share_the_time_and_a_line_to_copy(void **state) {
    Player *player = *state;
    char expected[100];
    player_start(player, "seed=5 maze=corners");
    player_finish_game(player, 3);
    const SnakeModel *model = player->model;
    snprintf(expected, sizeof expected, "%d of %d flies caught (%.0f%%)  ·  0:%02d played",
             model->players[PLAYER_ONE].eaten, model->players[PLAYER_ONE].eaten + model->missed,
             100.0 * model->players[PLAYER_ONE].eaten /
                 (model->players[PLAYER_ONE].eaten + model->missed),
             model->frame / 24);
    assert_shows(player, expected);
    player_click(player, "Watch, race or share");
    player_click(player, "Copy a challenge");
    assert_contains(player->host->clipboard, "(Classic, corners). Can you beat it? Paste this line "
                                             "into Snake, or run: snake-game --challenge Snk1");
}

static void a_replay_can_be_paused_and_hurried_and_ends_as_the_game_did(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 6);
    Outcome played = outcome_of(player->model);
    player_click(player, "Watch, race or share");
    player_click(player, "Watch the replay");
    const SnakeModel *shown = player_shown_model(player);
    player_wait(player, 1);
    player_press(player, "Space");
    player_wait(player, 1);
    assert_int_equal(shown->frame, 24);
    player_press(player, "Space Up Up");
    player_wait(player, 1);
    assert_int_equal(shown->frame, 24 + 96);
    player_wait(player, 60);
    Outcome watched = outcome_of(shown);
    assert_memory_equal(&watched, &played, sizeof played);
    player_click(player, "Back");
    player_click(player, "Back");
    assert_shows(player, "Play again");
    assert_int_equal(fake_count_scores(player->host), 1);
}

static int32_t frames_shown_in_half_a_second(Player *player) {
    int32_t before = player_shown_model(player)->frame;
    player_wait(player, 0.5);
    return player_shown_model(player)->frame - before;
}

static void a_replay_runs_at_one_to_eight_times_the_speed(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 6);
    player_choose_for_game(player, "Watch the replay");
    assert_int_equal(frames_shown_in_half_a_second(player), 12);
    player_press(player, "Up Up Up Up Up");
    assert_int_equal(frames_shown_in_half_a_second(player), 8 * 12);
}

static void sounds_play_until_muted(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 2);
    int heard = player->host->sound_count;
    assert_int_equal(heard, player->model->players[PLAYER_ONE].eaten + player->model->missed +
                                2); /* crash, record */
    player_press(player, "M Enter");
    player_finish_game(player, 2);
    assert_int_equal(player->host->sound_count, heard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(ready_paused_and_the_menu_freeze_everything),
        PLAYER_TEST(losing_focus_pauses_and_regaining_it_does_not_resume),
        PLAYER_TEST(a_stall_pauses_without_catching_up),
        PLAYER_TEST(the_dialog_is_deaf_at_first_and_listens_within_a_second_and_a_half),
        PLAYER_TEST(steering_keys_and_repeats_never_dismiss_the_dialog),
        PLAYER_TEST(an_unwatched_dialog_sleeps),
        PLAYER_TEST(play_again_equals_a_fresh_start_also_after_a_change_of_size),
        PLAYER_TEST(without_a_seed_each_game_has_fresh_flies),
        PLAYER_TEST(a_rule_waits_for_the_next_game_and_says_so),
        PLAYER_TEST(the_daily_game_ignores_the_settings),
        PLAYER_TEST(the_dialog_gives_the_share_the_time_and_a_line_to_copy),
        PLAYER_TEST(a_replay_can_be_paused_and_hurried_and_ends_as_the_game_did),
        PLAYER_TEST(a_replay_runs_at_one_to_eight_times_the_speed),
        PLAYER_TEST(sounds_play_until_muted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
