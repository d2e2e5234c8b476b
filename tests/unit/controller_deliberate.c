/* Only a deliberate input moves the snake, and each input does what the screen says. */
#include "formats/replay_text.h"
#include "support/check.h"
#include "support/player.h"

static const Point MIDDLE = {376, 340};
static const Viewport SIDEWAYS = {844, 340, 1, true};

static Direction heading_of(const Player *player, int which) {
    return turn_queue_last(&player->model->players[which].turns);
}

static void pause_after_a_moment(Player *player, const char *flags) {
    player_play_for(player, flags, 0.5);
    player_press(player, "P");
    player_look(player);
}

static void stroke(Player *player, Direction way, double length) {
    Point end = point_along(MIDDLE, point_toward(way), length);
    player_point(player, POINTER_DOWN, MIDDLE, THUMB);
    player_point(player, POINTER_MOVE, end, THUMB);
    player_point(player, POINTER_UP, end, THUMB);
}

/* ---- Resuming ---- */

static void a_key_that_makes_no_turn_counts_in(void **state) {
    Player *player = *state;
    const char *const modes[] = {"seed=1", "seed=1 steering=relative"};
    for (size_t mode = 0; mode < COUNT_OF(modes); mode++) {
        pause_after_a_moment(player, modes[mode]);
        player_press(player, "Down Up");
        assert_string_equal(player_screen(player), "count-in");
        player_press(player, "Left");
        assert_string_equal(player_screen(player), "playing");
    }
}

static void a_tap_that_slips_counts_in_and_only_a_swipe_that_turns_does_not(void **state) {
    Player *player = *state;
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        pause_after_a_moment(player, "seed=1");
        stroke(player, way, 18);
        assert_string_equal(player_screen(player), "count-in");
        assert_int_equal(player_heading(player), DIRECTION_UP);

        pause_after_a_moment(player, "seed=1");
        stroke(player, way, 60);
        bool turns = way == DIRECTION_LEFT || way == DIRECTION_RIGHT;
        assert_string_equal(player_screen(player), turns ? "playing" : "count-in");
    }
}

static void a_stall_in_the_count_in_pauses(void **state) {
    Player *player = *state;
    pause_after_a_moment(player, "seed=1");
    player_press(player, "Space");
    player_wait(player, 0.2);
    player->now += 2 * (int64_t)MICROSECONDS;
    snake_tick(player->snake, player->now);
    assert_string_equal(player_screen(player), "ready");
}

static void back_closes_each_screen_then_pauses_and_then_has_no_use(void **state) {
    Player *player = *state;
    player_play_for(player, "seed=1", 0.5);
    assert_int_equal(snake_back_steps(player->snake), 1);
    snake_go_back(player->snake);
    assert_string_equal(player_screen(player), "ready");
    player_open_options(player, "Keys");
    player_choose(player, "W");
    const char *const screens[] = {"ready", "menu", "options"};
    for (int32_t steps = 3; steps > 0; steps--) {
        assert_int_equal(snake_back_steps(player->snake), steps);
        snake_go_back(player->snake);
        assert_string_equal(player_screen(player), screens[steps - 1]);
    }
    assert_int_equal(snake_back_steps(player->snake), 0);
}

/* ---- Touch ---- */

static void a_thumb_that_rests_before_the_count_in_steers_its_own_snake(void **state) {
    Player *player = *state;
    const char *const screens[] = {"ready", "ending", "result"};
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        player_start_afresh(player, "players=2 seed=1");
        player_press(player, i > 0 ? "Space" : "");
        while (!player_is_on(player, screens[i])) {
            player_wait(player, 0.1);
        }
        player_look(player);
        player_point(player, POINTER_DOWN, (Point){700, 500}, THUMB);
        player_wait(player, 3);
        player_press(player, "Space");
        player_wait(player, 1.6);
        player_point(player, POINTER_MOVE, (Point){660, 500}, THUMB);
        assert_int_equal(heading_of(player, PLAYER_ONE), DIRECTION_UP);
        assert_int_equal(heading_of(player, PLAYER_TWO), DIRECTION_LEFT);
    }
}

static void the_halves_are_the_screens_when_the_bar_is_at_the_side(void **state) {
    Player *player = *state;
    const Point left_of_middle = {0.45 * SIDEWAYS.width, 200};
    player_start(player, "seed=1 steering=relative");
    player_resize(player, SIDEWAYS);
    assert_true(player_layout(player)->has_side_bar);
    player_press(player, "Space");
    player_tap(player, left_of_middle, THUMB);
    assert_int_equal(player_heading(player), DIRECTION_LEFT);

    player_start(player, "seed=1 steering=relative players=2");
    player_resize(player, SIDEWAYS);
    player_press(player, "Space");
    player_wait(player, 1.6);
    player_tap(player, left_of_middle, THUMB);
    assert_int_equal(heading_of(player, PLAYER_ONE), DIRECTION_RIGHT);
    assert_int_equal(heading_of(player, PLAYER_TWO), DIRECTION_UP);
}

static Colour colour_at_the_divide(Player *player) {
    player_look(player);
    return picture_at(&player->picture, (Point){SIDEWAYS.width / 2.0, 60});
}

static void the_count_in_shows_the_halves_on_a_touch_screen(void **state) {
    Player *player = *state;
    Colour line = theme_get(THEME_GARDEN)->focus;
    for (int is_touch = 0; is_touch <= 1; is_touch++) {
        player->host->has_touch_screen = is_touch;
        player_start(player, "seed=1 players=2");
        player_resize(player, SIDEWAYS);
        player_press(player, "Space");
        assert_int_equal(colour_at_the_divide(player) == line, is_touch);
        player_wait(player, 1.6);
        assert_int_not_equal(colour_at_the_divide(player), line);
    }
}

static void relative_steering_is_taught_once_to_a_player_who_knows_swipes(void **state) {
    Player *player = *state;
    player->host->has_touch_screen = true;
    player_play_for(player, "seed=1", 0.5);
    player_start(player, "seed=1 steering=relative");
    assert_contains(player_read_screen(player), "Tap the left or right half");
    player_play_for(player, "seed=1 steering=relative", 0.5);
    player_start(player, "seed=1 steering=relative");
    assert_null(player_note(player));
}

/* ---- Gamepads ---- */

static void a_pad_takes_a_seat_by_its_first_press_and_keeps_it(void **state) {
    Player *player = *state;
    player_start(player, "players=2 seed=1");
    snake_move_stick(player->snake, 0, 0, 0); /* a headset */
    snake_press_pad(player->snake, 3, PAD_LEFT);
    snake_press_pad(player->snake, 1, PAD_RIGHT);
    assert_int_equal(heading_of(player, PLAYER_ONE), DIRECTION_LEFT);
    assert_int_equal(heading_of(player, PLAYER_TWO), DIRECTION_RIGHT);

    snake_lose_pad(player->snake, 3);
    snake_press_pad(player->snake, 1, PAD_LEFT);
    snake_press_pad(player->snake, 2, PAD_RIGHT);
    assert_int_equal(heading_of(player, PLAYER_ONE), DIRECTION_RIGHT);
    assert_int_equal(heading_of(player, PLAYER_TWO), DIRECTION_LEFT);
}

/* ---- Keys ---- */

static void a_shortcut_goes_by_its_character_and_by_place_only_in_another_script(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    snake_press_key(player->snake, (KeyPress){KEY_OF('m'), ','}); /* French */
    snake_press_key(player->snake, (KeyPress){KEY_OF('p'), ';'}); /* Colemak */
    snake_press_key(player->snake, (KeyPress){KEY_OF('g'), 'd'});
    assert_false(player_bar(player).is_muted);
    assert_string_equal(player_screen(player), "ready");
    snake_press_key(player->snake, (KeyPress){KEY_OF('m')}); /* Russian */
    assert_true(player_bar(player).is_muted);
}

static void help_names_only_the_shortcuts_that_work(void **state) {
    Player *player = *state;
    fake_put(player->host, "settings.ini", span_of("keys-left = G\n"));
    player_start(player, "");
    player_press(player, "F1");
    assert_shows(player, "R restarts");
    assert_lacks(player, "G shows");

    player->host->layout = "ABCSFTDHUNEIMKY;QPRGLVWXJZ"; /* Colemak's R steers, as S does */
    player_start(player, "");
    player_press(player, "F1");
    assert_lacks(player, "R restarts");
    assert_shows(player, "G shows");
}

static void a_key_is_refused_for_a_job_only_if_it_has_that_job(void **state) {
    Problem problem;
    assert_false(key_check_can_steer(key_from_name(span_of("Semicolon")), "M", &problem));
    assert_string_equal(problem.text, "M already mutes");
    assert_false(key_check_can_steer(KEY_OF('m'), ",", &problem));
    assert_string_equal(problem.text, "That key cannot steer");
}

static void keys_are_labelled_with_their_characters(void **state) {
    Player *player = *state;
    fake_put(player->host, "settings.ini",
             span_of("keys-up = Semicolon BracketLeft Numpad0\nkeys-left = Slash PageDown 1\n"));
    player_start(player, "");
    assert_contains(player_read_screen(player), "The keys ;, Right, Down, /, [, D, S, PgDn, Num0");
}

/* ---- Sides ---- */

static void start_match_in_uneven_maze(Player *player, const char *flags) {
    fake_put(player->host, "settings.ini", span_of("maze = uneven.txt\n"));
    fake_put(player->host, "uneven.txt",
             span_of("..........\n..........\n......#...\n..........\n..........\n..........\n"
                     "..........\n..........\n..........\n..........\n..........\n..........\n"));
    player_start(player, flags);
}

static void play_round(Player *player) {
    player_press(player, "Space");
    player_wait(player, 6);
}

static void unequal_starts_change_sides_each_round(void **state) {
    Player *player = *state;
    start_match_in_uneven_maze(player, "players=2");
    assert_contains(player_read_screen(player), "Player 1 is the snake on the left");
    for (int round = 0; round < 4; round++) {
        play_round(player);
        assert_shows(player, round % 2 == 0 ? "Player 1 wins" : "Player 2 wins");
        assert_shows(player, "change sides");
        Text saved = {0};
        Replay replay = {0};
        assert_true(replay_text_write(player_recording(player), &saved, &(Problem){0}));
        assert_contains(saved.bytes, round % 2 == 0 ? "snake replay 2\n" : "snake replay 3\n");
        assert_true(replay_text_parse(text_span(&saved), &replay, &(Problem){0}));
        assert_true(replay_verify(&replay, &(Problem){0}));
        replay_free(&replay);
        text_free(&saved);
    }
}

static void a_round_on_changed_sides_resumes_and_says_whose_snake_is_whose(void **state) {
    Player *player = *state;
    start_match_in_uneven_maze(player, "players=2");
    play_round(player);
    player_press(player, "Space P");
    assert_contains(player_read_screen(player), "Player 1 is the snake on the right");
    player_press(player, "Space");
    player_wait(player, 2.1);
    player_press(player, "P");
    player_start(player, "players=2");
    assert_true(player->model->frame > 0 && player->model->rules.swaps_starts);
}

static void equal_starts_stay_as_they_are(void **state) {
    Player *player = *state;
    player_start(player, "players=2");
    play_round(player);
    assert_lacks(player, "change sides");
    player_press(player, "Space");
    assert_false(player->model->rules.swaps_starts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_key_that_makes_no_turn_counts_in),
        PLAYER_TEST(a_tap_that_slips_counts_in_and_only_a_swipe_that_turns_does_not),
        PLAYER_TEST(a_stall_in_the_count_in_pauses),
        PLAYER_TEST(back_closes_each_screen_then_pauses_and_then_has_no_use),
        PLAYER_TEST(a_thumb_that_rests_before_the_count_in_steers_its_own_snake),
        PLAYER_TEST(the_halves_are_the_screens_when_the_bar_is_at_the_side),
        PLAYER_TEST(the_count_in_shows_the_halves_on_a_touch_screen),
        PLAYER_TEST(relative_steering_is_taught_once_to_a_player_who_knows_swipes),
        PLAYER_TEST(a_pad_takes_a_seat_by_its_first_press_and_keeps_it),
        PLAYER_TEST(a_shortcut_goes_by_its_character_and_by_place_only_in_another_script),
        PLAYER_TEST(help_names_only_the_shortcuts_that_work),
        PLAYER_TEST(a_key_is_refused_for_a_job_only_if_it_has_that_job),
        PLAYER_TEST(keys_are_labelled_with_their_characters),
        PLAYER_TEST(unequal_starts_change_sides_each_round),
        PLAYER_TEST(a_round_on_changed_sides_resumes_and_says_whose_snake_is_whose),
        PLAYER_TEST(equal_starts_stay_as_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
