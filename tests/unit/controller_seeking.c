/* Steering a replay. */
#include "formats/replay_text.h"
#include "support/check.h"
#include "support/player.h"

/* Returns the game's length in frames. */
static int32_t watch_a_game(Player *player, const char *flags, const char *button) {
    player_start(player, flags);
    player_finish_game(player, 15);
    player_choose_for_game(player, button);
    player_look(player);
    return player->model->frame;
}

static int32_t shown_frame(const Player *player) {
    return player_shown_model(player)->frame;
}

static Point on_timeline(const Player *player, double across) {
    Box foot = player_layout(player)->foot;
    return (Point){foot.x + across, box_centre(foot).y};
}

static void home_end_and_the_arrows_jump_without_a_sound(void **state) {
    Player *player = *state;
    int32_t frames = watch_a_game(player, "seed=1", "Watch the replay");
    int sounds = player->host->sound_count;
    player_press(player, "Right Right Right Left");
    assert_int_equal(shown_frame(player), 10 * FRAMES_PER_SECOND);
    assert_string_equal(player_screen(player), "replay");
    player_press(player, "End");
    assert_int_equal(shown_frame(player), frames);
    assert_string_equal(player_screen(player), "replay paused");
    player_press(player, "Home");
    assert_int_equal(shown_frame(player), 0);
    assert_int_equal(player->host->sound_count, sounds);
    player_press(player, "Space");
    player_wait(player, frames / 24.0 + 2);
    assert_int_equal(snake_model_score(player_shown_model(player), PLAYER_ONE),
                     snake_model_score(player->model, PLAYER_ONE));
    player_press(player, "Home");
    assert_int_equal(shown_frame(player), 0);
}

static void a_step_is_one_move_either_way_at_any_speed(void **state) {
    static const char *const FLAGS[] = {"seed=1 speed=5", "seed=1 speed=24", "seed=1 mode=frenzy"};
    Player *player = *state;
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        watch_a_game(player, FLAGS[i], "Watch the replay");
        const Pace *pace = &player_shown_model(player)->pace;
        for (int32_t move = 1; move <= 80; move++) {
            player_press(player, move == 1 ? "Period" : "Right");
            assert_int_equal(pace->moves, move);
        }
        for (int32_t move = 79; move >= 0; move--) {
            player_press(player, move % 2 == 0 ? "Comma" : "Left");
            assert_int_equal(pace->moves, move);
        }
    }
}

static void the_bar_is_dragged_and_its_buttons_step(void **state) {
    Player *player = *state;
    for (int32_t finger = MOUSE; finger <= THUMB; finger++) {
        int32_t frames = watch_a_game(player, "seed=1", "Watch the replay");
        player_point(player, POINTER_DOWN, on_timeline(player, 360), finger);
        assert_in_range(shown_frame(player), 0.45 * frames, 0.55 * frames);
        player_point(player, POINTER_MOVE, (Point){5000, 100}, finger);
        assert_int_equal(shown_frame(player), frames);
        player_point(player, POINTER_MOVE, (Point){0, 100}, finger);
        player_point(player, POINTER_UP, (Point){0, 100}, finger);
        assert_int_equal(shown_frame(player), 0);
        player_press(player, "Space");
        for (int tap = 0; tap < 4; tap++) {
            player_tap(player, on_timeline(player, tap < 3 ? 66 : 22), finger);
        }
        assert_int_equal(player_shown_model(player)->pace.moves, 2);
    }
}

static void slow_motion_goes_down_to_a_quarter(void **state) {
    Player *player = *state;
    watch_a_game(player, "seed=1", "Watch the replay");
    player_press(player, "Down Down Down");
    assert_string_equal(player_bar(player).pace, "¼×");
    player_wait(player, 4.1);
    assert_int_equal(shown_frame(player), FRAMES_PER_SECOND);
}

static void the_last_ten_seconds_play_to_the_same_end(void **state) {
    Player *player = *state;
    int32_t frames = watch_a_game(player, "seed=1", "Watch the last 10 seconds");
    assert_int_equal(shown_frame(player), frames - 10 * FRAMES_PER_SECOND);
    player_wait(player, 12);
    assert_string_equal(player_screen(player), "replay result");
    assert_int_equal(player_shown_model(player)->players[PLAYER_ONE].state,
                     player->model->players[PLAYER_ONE].state);
}

static void the_timeline_hides_no_board_and_its_repaint_is_whole(void **state) {
    static const Viewport VIEWPORTS[] = {{752, 620, 1}, {320, 568, 1}, {1688, 680, 2}};
    Player *player = *state;
    watch_a_game(player, "seed=1", "Watch the replay");
    for (size_t i = 0; i < COUNT_OF(VIEWPORTS); i++) {
        player_resize(player, VIEWPORTS[i]);
        const Layout *layout = player_layout(player);
        assert_true(layout->board.y + layout->board.height < layout->foot.y);
        uint32_t foot = picture_hash_in(&player->picture, layout->foot);
        player_wait(player, 1);
        player_look(player);
        uint32_t patched = picture_hash(&player->picture);
        assert_int_not_equal(picture_hash_in(&player->picture, layout->foot), foot);
        player_repaint_all(player);
        player_look(player);
        assert_int_equal(picture_hash(&player->picture), patched);
    }
}

static void a_replay_waits_while_its_bar_is_held(void **state) {
    Player *player = *state;
    watch_a_game(player, "seed=1", "Watch the replay");
    player_point(player, POINTER_DOWN, on_timeline(player, 360), MOUSE);
    int32_t held = shown_frame(player);
    player_wait(player, 2);
    assert_int_equal(shown_frame(player), held);
    player_point(player, POINTER_UP, on_timeline(player, 360), MOUSE);
    player_wait(player, 1.1);
    assert_in_range(shown_frame(player) - held, 24, 27);
}

static void a_replay_dropped_on_the_help_of_another_takes_its_place(void **state) {
    Player *player = *state;
    Text file = {0};
    watch_a_game(player, "seed=1", "Watch the replay");
    assert_true(replay_text_write(player_recording(player), &file, &(Problem){0}));
    player_press(player, "F1");
    snake_open_file(player->snake, "game.replay", text_span(&file));
    text_free(&file);
    assert_string_equal(player_screen(player), "replay");
    player_press(player, "Escape Left");
    assert_string_equal(player_screen(player), "replay menu");
    player_press(player, "Escape");
    assert_string_equal(player_screen(player), "result");
}

static void a_phone_gives_the_track_most_of_its_width(void **state) {
    Player *player = *state;
    int32_t frames = watch_a_game(player, "seed=1", "Watch the replay");
    player_resize(player, (Viewport){320, 568, 1, true});
    player_tap(player, on_timeline(player, 200), THUMB);
    assert_in_range(shown_frame(player), frames * 45 / 100, frames * 55 / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(home_end_and_the_arrows_jump_without_a_sound),
        PLAYER_TEST(a_step_is_one_move_either_way_at_any_speed),
        PLAYER_TEST(the_bar_is_dragged_and_its_buttons_step),
        PLAYER_TEST(slow_motion_goes_down_to_a_quarter),
        PLAYER_TEST(the_last_ten_seconds_play_to_the_same_end),
        PLAYER_TEST(the_timeline_hides_no_board_and_its_repaint_is_whole),
        PLAYER_TEST(a_replay_waits_while_its_bar_is_held),
        PLAYER_TEST(a_replay_dropped_on_the_help_of_another_takes_its_place),
        PLAYER_TEST(a_phone_gives_the_track_most_of_its_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
