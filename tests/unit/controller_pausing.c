/* What pauses a game, what does not resume it, and the count-in. */
#include "formats/replay_text.h"
#include "support/check.h"
#include "support/player.h"

static const Point LEFT_OF_SNAKE = {100, 300};

static void play_a_moment(Player *player, const char *flags) {
    player_start(player, flags);
    player_press(player, "Space");
    player_wait(player, 0.5);
    player_look(player);
}

static void pause_after_a_moment(Player *player, const char *flags) {
    play_a_moment(player, flags);
    player_press(player, "P");
    player_look(player);
}

static void expect_count_in(Player *player) {
    int32_t frame = player->model->frame;
    player_wait(player, 0.01);
    for (int32_t count = 3; count > 0; count--) {
        assert_int_equal(player_bar(player).count_in, count);
        assert_true(player_panel(player)->count == 0 && player_note(player) == NULL);
        assert_int_equal(player->model->frame, frame);
        player_wait(player, 0.5);
    }
    assert_string_equal(player_screen(player), "playing");
    assert_int_equal(player->model->frame, frame);
    assert_int_equal(player_heading(player), DIRECTION_UP);
}

static void keys_and_pads_that_resume_count_in(void **state) {
    Player *player = *state;
    const char *const keys[] = {"Space", "Enter", "P", "Pause"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        pause_after_a_moment(player, "seed=1");
        player_press(player, keys[i]);
        expect_count_in(player);
    }
    pause_after_a_moment(player, "seed=1");
    snake_press_pad(player->snake, 0, PAD_START);
    expect_count_in(player);
}

static void clicks_and_taps_count_in_even_when_doubled(void **state) {
    Player *player = *state;
    const char *const modes[] = {"seed=1", "seed=1 steering=relative"};
    for (size_t mode = 0; mode < COUNT_OF(modes); mode++) {
        for (int32_t finger = MOUSE; finger <= THUMB; finger++) {
            pause_after_a_moment(player, modes[mode]);
            player_tap(player, LEFT_OF_SNAKE, finger);
            player_tap(player, LEFT_OF_SNAKE, finger);
            expect_count_in(player);
        }
    }
    pause_after_a_moment(player, "seed=1");
    player_click(player, "Resume");
    expect_count_in(player);
}

static void a_steering_key_or_click_ends_the_count_in(void **state) {
    Player *player = *state;
    pause_after_a_moment(player, "seed=1");
    player_press(player, "Space Left");
    assert_string_equal(player_screen(player), "playing");
    assert_int_equal(player_heading(player), DIRECTION_LEFT);

    pause_after_a_moment(player, "seed=1");
    player_press(player, "Space");
    player_wait(player, 0.7);
    player_click_at(player, LEFT_OF_SNAKE);
    assert_string_equal(player_screen(player), "playing");
    assert_int_equal(player_heading(player), DIRECTION_LEFT);
}

static uint32_t hash_of_finished_replay(Player *player) {
    Text text = {0};
    Problem problem;
    player_press(player, "Left");
    player_finish_game(player, 0);
    assert_true(replay_text_write(player_recording(player), &text, &problem));
    uint32_t hash = span_hash(text_span(&text));
    text_free(&text);
    return hash;
}

static void a_replay_knows_nothing_of_the_count_in_or_of_cancelled_turns(void **state) {
    Player *player = *state;
    play_a_moment(player, "seed=1");
    uint32_t unbroken = hash_of_finished_replay(player);
    play_a_moment(player, "seed=1");
    player_press(player, "Right Space Space");
    expect_count_in(player);
    assert_int_equal(hash_of_finished_replay(player), unbroken);
}

static void a_pause_cancels_the_turns_that_wait(void **state) {
    Player *player = *state;
    const char *const pauses[] = {"Space", "Escape Escape", "F1 F1"};
    for (size_t i = 0; i < COUNT_OF(pauses); i++) {
        play_a_moment(player, "seed=1");
        int32_t column = serpent_head(&player->model->players[PLAYER_ONE]).x;
        player_press(player, "Left");
        player_press(player, pauses[i]);
        player_press(player, "Right");
        player_wait(player, 0.3);
        assert_true(serpent_head(&player->model->players[PLAYER_ONE]).x > column);
    }
}

static void turning_the_phone_or_a_right_click_pauses_play_and_the_count_in(void **state) {
    Player *player = *state;
    const char *const keys[] = {"", "P P"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        play_a_moment(player, "seed=1");
        player_press(player, keys[i]);
        player_resize(player, (Viewport){620, 752, 1});
        assert_string_equal(player_screen(player), "ready");
        player_press(player, "Up");
        player_press(player, keys[i]);
        snake_interrupt(player->snake);
        assert_string_equal(player_screen(player), "ready");
    }
}

/* Hosts report the focus before the click or after it, and some do so twice. */
static void the_click_that_brings_the_focus_back_does_not_resume(void **state) {
    Player *player = *state;
    for (int reports = 0; reports <= 2; reports++) {
        play_a_moment(player, "seed=1");
        snake_set_attention(player->snake, false);
        player_look(player);
        for (int i = 0; i < reports; i++) {
            snake_set_attention(player->snake, true);
        }
        player_tap(player, LEFT_OF_SNAKE, MOUSE);
        snake_set_attention(player->snake, true);
        assert_string_equal(player_screen(player), "ready");
        player_wait(player, 1);
        player_tap(player, LEFT_OF_SNAKE, MOUSE);
        assert_string_equal(player_screen(player), "count-in");
    }
}

static void a_double_tap_on_the_pause_button_pauses_and_a_later_tap_resumes(void **state) {
    Player *player = *state;
    for (int32_t finger = MOUSE; finger <= THUMB; finger++) {
        play_a_moment(player, "seed=1");
        Box bar = player_layout(player)->bar;
        Point button = {bar.x + bar.width - 20, bar.height / 2};
        player_tap(player, button, finger);
        player_wait(player, 0.2);
        player_tap(player, button, finger);
        assert_string_equal(player_screen(player), "ready");
        player_wait(player, 0.5);
        player_tap(player, button, finger);
        expect_count_in(player);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(keys_and_pads_that_resume_count_in),
        PLAYER_TEST(clicks_and_taps_count_in_even_when_doubled),
        PLAYER_TEST(a_steering_key_or_click_ends_the_count_in),
        PLAYER_TEST(a_replay_knows_nothing_of_the_count_in_or_of_cancelled_turns),
        PLAYER_TEST(a_pause_cancels_the_turns_that_wait),
        PLAYER_TEST(turning_the_phone_or_a_right_click_pauses_play_and_the_count_in),
        PLAYER_TEST(the_click_that_brings_the_focus_back_does_not_resume),
        PLAYER_TEST(a_double_tap_on_the_pause_button_pauses_and_a_later_tap_resumes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
