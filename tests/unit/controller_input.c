#include "support/check.h"
#include "support/player.h"

static void all_twelve_keys_steer_in_both_modes_and_start_the_game(void **state) {
    Player *player = *state;
    const char *const keys[][3] = {
        {"Up", "W", "I"}, {"Right", "D", "L"}, {"Down", "S", "K"}, {"Left", "A", "J"}};
    for (int i = 0; i < 12; i++) {
        Direction way = (Direction)(i / 3);
        bool is_sideways = way == DIRECTION_LEFT || way == DIRECTION_RIGHT;
        player_start(player, "seed=1");
        player_press(player, is_sideways ? "" : "Left");
        player_press(player, keys[way][i % 3]);
        assert_int_equal(player_heading(player), way);
        assert_string_equal(player_screen(player), "playing");

        const Direction from_right[] = {DIRECTION_RIGHT, DIRECTION_DOWN, DIRECTION_RIGHT,
                                        DIRECTION_UP};
        player_start(player, "seed=1 steering=relative");
        player_press(player, "Right");
        player_press(player, keys[way][i % 3]);
        assert_int_equal(player_heading(player), from_right[way]);
    }
}

static void holding_a_key_changes_nothing(void **state) {
    Player *player = *state;
    const char *const modes[] = {"seed=1", "seed=1 steering=relative"};
    for (size_t mode = 0; mode < COUNT_OF(modes); mode++) {
        player_start(player, modes[mode]);
        player_press(player, "Left");
        for (int repeat = 0; repeat < 25; repeat++) {
            snake_press_key(player->snake, (KeyPress){.key = KEY_LEFT, .is_repeat = true});
            snake_press_key(player->snake, (KeyPress){.key = KEY_SPACE, .is_repeat = true});
            player_wait(player, 0.04);
        }
        assert_true(cell_equals(serpent_head(&player->model->players[PLAYER_ONE]), (Cell){4, 15}));
    }
}

static void keys_do_not_steer_the_autopilots_snake(void **state) {
    Player *player = *state;
    player_start(player, "autopilot seed=1");
    player_press(player, "Left");
    assert_int_equal(player_heading(player), DIRECTION_UP);
}

static void steering_goes_by_position_and_commands_by_letter(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    /* A French keyboard has Q where a US one has A, and M where it has the semicolon. */
    snake_press_key(player->snake, (KeyPress){.key = KEY_OF('a'), .character = 'q'});
    snake_press_key(player->snake,
                    (KeyPress){.key = key_from_name(span_of("Semicolon")), .character = 'm'});
    snake_press_key(player->snake,
                    (KeyPress){.key = KEY_OF('q'), .character = 'a', .has_control = true});
    player_press(player, "F11");
    assert_int_equal(player_heading(player), DIRECTION_LEFT);
    assert_string_equal(player_screen(player), "playing");
    assert_false(player->host->expects_sound);
    assert_true(player->host->is_fullscreen && !snake_has_quit(player->snake));
    snake_press_key(player->snake,
                    (KeyPress){.key = KEY_OF('a'), .character = 'q', .has_control = true});
    assert_true(snake_has_quit(player->snake));
}

static void the_number_pad_steers_unless_it_is_bound_otherwise(void **state) {
    Player *player = *state;
    const char *const keys[] = {[DIRECTION_UP] = "Left Numpad8",
                                [DIRECTION_RIGHT] = "Numpad6",
                                [DIRECTION_DOWN] = "Left Numpad2",
                                [DIRECTION_LEFT] = "Numpad4"};
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        player_start(player, "seed=1");
        player_press(player, keys[way]);
        assert_int_equal(player_heading(player), way);
    }
    fake_put(player->host, "settings.ini", span_of("keys-right = Numpad4\n"));
    player_start(player, "seed=1");
    player_press(player, "Numpad4");
    assert_int_equal(player_heading(player), DIRECTION_RIGHT);
}

static void alt_enter_fills_the_screen_and_presses_nothing(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    snake_press_key(player->snake, (KeyPress){.key = KEY_ENTER, .has_alt = true});
    assert_true(player->host->is_fullscreen);
    assert_false(snake_press_key(player->snake, (KeyPress){.key = KEY_LEFT, .has_alt = true}));
    assert_string_equal(player_screen(player), "ready");
}

static void r_restarts_in_play_paused_counting_in_and_after_the_end(void **state) {
    Player *player = *state;
    const struct {
        const char *keys;
        double seconds;
        const char *screen;
    } places[] = {{"", 0, "playing"},
                  {"P", 0, "ready"},
                  {"P P", 0, "count-in"},
                  {"", 1.7, "ending"},
                  {"", 5, "result"}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        player_start(player, "seed=1");
        player_press(player, "Up");
        player_wait(player, 0.5 + places[i].seconds);
        player_press(player, places[i].keys);
        assert_string_equal(player_screen(player), places[i].screen);
        player_press(player, "R");
        assert_string_equal(player_screen(player), "ready");
        assert_int_equal(player->model->frame, 0);
    }
}

static void r_that_is_bound_only_steers_and_help_does_not_offer_it(void **state) {
    Player *player = *state;
    fake_put(player->host, "settings.ini", span_of("keys-left = R\n"));
    player_start(player, "seed=1");
    player_press(player, "R");
    assert_int_equal(player_heading(player), DIRECTION_LEFT);
    player_finish_game(player, 0);
    player_press(player, "R");
    assert_string_equal(player_screen(player), "result");
    player_press(player, "F1");
    assert_lacks(player, "R restarts");
}

static void keys_are_rebound_with_conflicts_explained_and_reset(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_open_options(player, "Keys");
    player_choose(player, "Left");
    player_press(player, "W");
    assert_shows(player, "W already steers up");
    player_press(player, "Enter");
    assert_shows(player, "Enter already presses buttons");
    player_press(player, "Z");
    const char *const cleared[] = {"A", "J", "Z"};
    for (size_t i = 0; i < COUNT_OF(cleared); i++) {
        player_choose(player, cleared[i]);
        player_press(player, "Delete");
    }
    assert_shows(player, "cannot clear the last key that steers left");
    assert_string_equal(fake_file(player->host, "settings.ini"), "keys-left = Z\n");

    player_start(player, "seed=1");
    player_press(player, "Left A");
    assert_string_equal(player_screen(player), "ready");
    player_press(player, "Z");
    assert_int_equal(player_heading(player), DIRECTION_LEFT);
    player_open_options(player, "Keys");
    player_click(player, "Reset");
    assert_string_equal(fake_file(player->host, "settings.ini"), "");
}

static void every_screen_works_by_mouse_alone_at_every_size_and_scale(void **state) {
    Player *player = *state;
    const Viewport viewports[] = {{752, 620, 1}, {320, 320, 1}, {1504, 1240, 2}, {900, 1500, 1.5}};
    for (size_t i = 0; i < COUNT_OF(viewports); i++) {
        player_kill(player);
        fake_reset(player->host);
        player_start(player, "seed=1");
        player_resize(player, viewports[i]);
        const Layout *layout = player_layout(player);
        player_click(player, "Menu");
        player_click(player, "Options");
        player_click(player, "Game");
        player_click_at(player, player_locate(player, "Speed", -1));
        player_click(player, "Back");
        player_click(player, "Back to the game");
        player_click(player, "Start");
        player_click_at(player, box_centre(layout_cell_box(layout, (Cell){2, 2})));
        player_wait(player, 0.2);
        assert_true(player->model->rules.speed == 7 && player_heading(player) == DIRECTION_LEFT);
        player_click_at(player, (Point){layout->bar.x + layout->bar.width - 20 * layout->unit,
                                        layout->bar.height / 2});
        player_click(player, "Resume");
        player_wait(player, 5.5);
        player_click(player, "Quit");
        assert_true(snake_has_quit(player->snake));
    }
}

static void holding_an_arrow_button_repeats_it(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_open_options(player, "Board");
    Point arrow = player_locate(player, "Width", 1);
    player_point(player, POINTER_DOWN, arrow, MOUSE);
    player_wait(player, 2);
    player_point(player, POINTER_UP, arrow, MOUSE);
    int32_t width = player->model->rules.maze.width;
    player_wait(player, 2);
    assert_true(width > 35 && player->model->rules.maze.width == width);
}

static void one_stroke_makes_two_turns_before_the_finger_lifts(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    Point finger = {700, 500};
    player_point(player, POINTER_DOWN, finger, THUMB);
    for (int step = 0; step < 40; step++) {
        finger = point_along(finger, point_toward(step < 30 ? DIRECTION_LEFT : DIRECTION_DOWN), 4);
        player_point(player, POINTER_MOVE, finger, THUMB);
        assert_true(step != 5 || player_heading(player) == DIRECTION_LEFT);
    }
    assert_int_equal(player->model->players[PLAYER_ONE].turns.count, 2);
    assert_int_equal(player_heading(player), DIRECTION_DOWN);
}

static void a_swipe_across_a_button_steers_and_does_not_press_it(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_press(player, "Space");
    player_wait(player, 0.5);
    player_press(player, "P");
    Point button = player_locate(player, "Menu", 0);
    player_point(player, POINTER_DOWN, (Point){button.x + 20, button.y}, THUMB);
    player_point(player, POINTER_MOVE, (Point){button.x - 20, button.y}, THUMB);
    player_point(player, POINTER_UP, (Point){button.x - 20, button.y}, THUMB);
    assert_true(player->model->frame == 12 && player_heading(player) == DIRECTION_LEFT);
}

static void a_tap_on_either_half_turns_in_relative_steering(void **state) {
    Player *player = *state;
    const double places[] = {100, 100, 700};
    player_start(player, "seed=1 steering=relative");
    player_press(player, "Space");
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        player_point(player, POINTER_DOWN, (Point){places[i], 300}, THUMB);
        player_point(player, POINTER_UP, (Point){places[i], 300}, THUMB);
    }
    assert_int_equal(player->model->players[PLAYER_ONE].turns.count, 3);
    assert_int_equal(player_heading(player), DIRECTION_LEFT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(all_twelve_keys_steer_in_both_modes_and_start_the_game),
        PLAYER_TEST(holding_a_key_changes_nothing),
        PLAYER_TEST(keys_do_not_steer_the_autopilots_snake),
        PLAYER_TEST(steering_goes_by_position_and_commands_by_letter),
        PLAYER_TEST(the_number_pad_steers_unless_it_is_bound_otherwise),
        PLAYER_TEST(alt_enter_fills_the_screen_and_presses_nothing),
        PLAYER_TEST(r_restarts_in_play_paused_counting_in_and_after_the_end),
        PLAYER_TEST(r_that_is_bound_only_steers_and_help_does_not_offer_it),
        PLAYER_TEST(keys_are_rebound_with_conflicts_explained_and_reset),
        PLAYER_TEST(every_screen_works_by_mouse_alone_at_every_size_and_scale),
        PLAYER_TEST(holding_an_arrow_button_repeats_it),
        PLAYER_TEST(one_stroke_makes_two_turns_before_the_finger_lifts),
        PLAYER_TEST(a_swipe_across_a_button_steers_and_does_not_press_it),
        PLAYER_TEST(a_tap_on_either_half_turns_in_relative_steering),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
