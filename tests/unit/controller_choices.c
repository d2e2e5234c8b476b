/* Choices are remembered as they were made, and changing one changes no other. */
#include "support/check.h"
#include "support/player.h"

static void step(Player *player, OptionId option, int32_t way) {
    player_step(player, OPTION_TABLE[option].label, way);
}

static void mute_and_the_window_outlast_a_restart(void **state) {
    Player *player = *state;
    Size size;
    player_start(player, "");
    player_press(player, "M");
    snake_note_window(player->snake, (WindowState){900, 700, true, true});
    player_start(player, "");
    WindowState window = snake_window_state(player->snake);
    snake_window_size(player->snake, (Size){2000, 650}, &size);
    assert_true(player_bar(player).is_muted && window.is_maximized && window.is_fullscreen);
    assert_true(size.width == 900 && size.height == 650);
}

static void a_cell_size_flag_sizes_the_window_for_its_own_run_only(void **state) {
    Player *player = *state;
    player_start(player, "");
    snake_note_window(player->snake, (WindowState){900, 700});
    player_start(player, "cell-size=20");
    assert_int_equal(snake_window_state(player->snake).width, 0);
    player_press(player, "M");
    player_start(player, "");
    assert_int_equal(snake_window_state(player->snake).width, 900);
}

static void going_round_the_mazes_or_sizes_leaves_the_initial_length(void **state) {
    Player *player = *state;
    const OptionId options[] = {OPTION_MAZE, OPTION_SIZE};
    fake_put(player->host, "settings.ini", span_of("initial-length = 12\n"));
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        player_start(player, "");
        player_open_options(player, "Board");
        for (const Choice *choice = OPTION_TABLE[options[i]].choices; choice->token != NULL;
             choice++) {
            step(player, options[i], 1);
        }
        assert_int_equal(player->model->rules.initial_length, 12);
        player_start(player, "");
        assert_int_equal(player->model->rules.initial_length, 12);
    }
}

static void chosen_motion_wins_over_the_systems_wish(void **state) {
    Player *player = *state;
    player_start(player, "");
    snake_prefer_calm(player->snake, true);
    assert_int_equal(player_style(player).motion, MOTION_REDUCED);
    player_open_options(player, "Look");
    step(player, OPTION_MOTION, -1);
    step(player, OPTION_MOTION, -1);
    snake_prefer_calm(player->snake, true);
    assert_int_equal(player_style(player).motion, MOTION_STANDARD);
    player_start(player, "");
    snake_prefer_calm(player->snake, true);
    assert_int_equal(player_style(player).motion, MOTION_STANDARD);
}

static void neither_the_systems_wish_nor_a_flag_is_saved_with_another_choice(void **state) {
    Player *player = *state;
    player_start(player, "speed=3 size=large");
    snake_prefer_calm(player->snake, true);
    player_open_options(player, "Look");
    step(player, OPTION_THEME, 1);
    assert_string_equal(fake_file(player->host, "settings.ini"), "theme = classic\n");
}

static void a_board_is_saved_as_it_was_shown(void **state) {
    Player *player = *state;
    const char *const flags[] = {"size=large", "width=31 height=9", "size=small height=20"};
    const OptionId options[] = {OPTION_SIZE, OPTION_WIDTH, OPTION_HEIGHT};
    for (size_t i = 0; i < COUNT_OF(flags) * COUNT_OF(options); i++) {
        fake_put(player->host, "settings.ini", span_of("width = 50\n"));
        player_start(player, flags[i / COUNT_OF(options)]);
        player_open_options(player, "Board");
        step(player, options[i % COUNT_OF(options)], 1);
        Maze shown = player->model->rules.maze;
        player_start(player, "");
        assert_true(maze_equals(&player->model->rules.maze, &shown));
    }
}

static void play_again_repeats_a_links_seed_and_new_game_does_not(void **state) {
    Player *player = *state;
    player_start(player, "seed=777");
    player_finish_game(player, 0);
    player_choose(player, "Play again");
    assert_int_equal(player->model->seed, 777);
    player_press(player, "Escape");
    player_choose(player, "New game");
    assert_int_not_equal(player->model->seed, 777);
}

static void a_board_too_low_for_the_initial_length_does_not_change_the_choice(void **state) {
    Player *player = *state;
    fake_put(player->host, "settings.ini", span_of("initial-length = 16\n"));
    player_start(player, "");
    player_open_options(player, "Board");
    step(player, OPTION_HEIGHT, -1);
    step(player, OPTION_HEIGHT, -1);
    assert_int_equal(player->model->rules.initial_length, 14);
    player_start(player, "");
    player_open_options(player, "Board");
    step(player, OPTION_HEIGHT, 1);
    step(player, OPTION_HEIGHT, 1);
    assert_int_equal(player->model->rules.initial_length, 16);
}

static void choices_made_in_two_windows_are_both_kept(void **state) {
    Player *first = *state;
    Player *second = player_beside(first);
    player_start(first, "");
    player_start(second, "");
    player_press(first, "M");
    player_open_options(first, "Game");
    step(first, OPTION_SPEED, 1);
    snake_note_window(second->snake, (WindowState){900, 700});
    player_open_options(second, "Look");
    step(second, OPTION_THEME, 1);
    player_free(second);
    player_start(first, "");
    assert_true(player_bar(first).is_muted && snake_window_state(first->snake).width == 900);
    assert_true(first->model->rules.speed == 9 && player_style(first).theme == THEME_CLASSIC);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(mute_and_the_window_outlast_a_restart),
        PLAYER_TEST(a_cell_size_flag_sizes_the_window_for_its_own_run_only),
        PLAYER_TEST(going_round_the_mazes_or_sizes_leaves_the_initial_length),
        PLAYER_TEST(chosen_motion_wins_over_the_systems_wish),
        PLAYER_TEST(neither_the_systems_wish_nor_a_flag_is_saved_with_another_choice),
        PLAYER_TEST(a_board_is_saved_as_it_was_shown),
        PLAYER_TEST(play_again_repeats_a_links_seed_and_new_game_does_not),
        PLAYER_TEST(a_board_too_low_for_the_initial_length_does_not_change_the_choice),
        PLAYER_TEST(choices_made_in_two_windows_are_both_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
