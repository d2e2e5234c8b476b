/* The buttons to steer by. */
#include "support/check.h"
#include "support/player.h"
#include "view/steering_buttons.h"

static const Viewport UPRIGHT = {780, 1328, 2, true};
static const Viewport WINDOWS[] = {{320, 320, 1, true},  {320, 568, 1, true}, {568, 320, 1, true},
                                   {780, 1328, 2, true}, {844, 340, 1, true}, {320, 320, 1},
                                   {752, 620, 1},        {2560, 1440, 1}};

static void start_on(Player *player, Viewport viewport, const char *flags) {
    player_start_afresh(player, flags);
    player->host->has_touch_screen = true;
    player_resize(player, viewport);
}

static Box box_of(const Player *player, int owner, Direction key) {
    return steering_button_box(player_layout(player), player->model->rules.steering, owner, key);
}

static Point button(const Player *player, Direction key) {
    return box_centre(box_of(player, PLAYER_ONE, key));
}

static int32_t turns(const Player *player) {
    return player->model->players[PLAYER_ONE].turns.count;
}

static void expect_clear_buttons(const Player *player, Viewport viewport, int sets, int in_set) {
    const Layout *layout = player_layout(player);
    int count = 0;
    assert_true(layout->cell >= 8 * viewport.scale || player_note(player) != NULL);
    assert_true(box_encloses(layout->window, layout->board));
    assert_false(box_overlaps(layout->button_sets[0], layout->button_sets[1]));
    for (int i = 0; i < MAX_PLAYERS * DIRECTION_COUNT; i++) {
        Box box = box_of(player, i / DIRECTION_COUNT, (Direction)(i % DIRECTION_COUNT));
        if (box.width > 0) {
            count++;
            assert_true(fmin(box.width, box.height) >= 48 * viewport.scale);
            assert_true(box_encloses(layout->window, box));
            assert_false(box_overlaps(box, layout->board) || box_overlaps(box, layout->bar));
            assert_false(player_note(player) != NULL && box_overlaps(box, player_note_box(player)));
        }
    }
    assert_int_equal(count, sets * in_set);
}

static void they_are_large_and_cover_nothing_in_any_window(void **state) {
    Player *player = *state;
    for (size_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        start_on(player, WINDOWS[i], "");
        expect_clear_buttons(player, WINDOWS[i], 0, 0);
        start_on(player, WINDOWS[i], "buttons=on garden=1");
        assert_non_null(player_note(player));
        expect_clear_buttons(player, WINDOWS[i], 1, 4);
        start_on(player, WINDOWS[i], "buttons=on steering=relative");
        expect_clear_buttons(player, WINDOWS[i], 1, 2);
        player_choose(player, "More games");
        player_choose(player, "Two players");
        player_press(player, "Space");
        player_look(player);
        expect_clear_buttons(player, WINDOWS[i], 2, 2);
    }
}

static void a_press_starts_the_game_and_turns_as_it_lands(void **state) {
    Player *player = *state;
    for (int finger = MOUSE; finger <= THUMB; finger++) {
        start_on(player, UPRIGHT, "buttons=on");
        Point left = button(player, DIRECTION_LEFT);
        player_point(player, POINTER_DOWN, left, finger);
        assert_string_equal(player_screen(player), "playing");
        assert_int_equal(player_heading(player), DIRECTION_LEFT);
        /* Leaving it upwards is no swipe, and lifting on the pause button is no pause. */
        Box bar = player_layout(player)->bar;
        player_point(player, POINTER_MOVE, (Point){left.x, bar.height / 2}, finger);
        player_point(player, POINTER_UP, (Point){bar.x + bar.width - 9, bar.height / 2}, finger);
        assert_int_equal(turns(player), 1);
        assert_string_equal(player_screen(player), "playing");
    }
}

static void a_finger_slides_between_them_while_another_presses(void **state) {
    Player *player = *state;
    start_on(player, UPRIGHT, "buttons=on");
    player_point(player, POINTER_DOWN, button(player, DIRECTION_LEFT), THUMB);
    player_look(player);
    player_point(player, POINTER_MOVE, button(player, DIRECTION_UP), THUMB);
    assert_int_equal(player_heading(player), DIRECTION_UP);
    player_wait(player, 0.5);
    player_point(player, POINTER_DOWN, button(player, DIRECTION_RIGHT), OTHER_THUMB);
    player_point(player, POINTER_MOVE, button(player, DIRECTION_UP), THUMB);
    assert_int_equal(player_heading(player), DIRECTION_RIGHT);
    player_point(player, POINTER_UP, button(player, DIRECTION_DOWN), THUMB);
    assert_int_equal(player_heading(player), DIRECTION_DOWN);
}

static void a_quick_second_press_turns_again_and_a_tremble_does_not(void **state) {
    Player *player = *state;
    start_on(player, UPRIGHT, "buttons=on steering=relative");
    Box right = box_of(player, PLAYER_ONE, DIRECTION_RIGHT);
    Point edge = {right.x + 1, box_centre(right).y};
    player_tap(player, edge, THUMB);
    player_point(player, POINTER_DOWN, edge, THUMB);
    assert_int_equal(player_heading(player), DIRECTION_DOWN);
    player_point(player, POINTER_UP, (Point){edge.x - 4, edge.y}, THUMB);
    assert_int_equal(turns(player), 2);
}

static void a_resting_finger_neither_resumes_nor_works_a_menu(void **state) {
    Player *player = *state;
    start_on(player, UPRIGHT, "buttons=on");
    player_point(player, POINTER_DOWN, button(player, DIRECTION_LEFT), THUMB);
    player_wait(player, 0.3);
    player_press(player, "P");
    player_point(player, POINTER_UP, button(player, DIRECTION_UP), THUMB);
    assert_string_equal(player_screen(player), "ready");
    player_press(player, "Escape");
    player_look(player);
    player_tap(player, button(player, DIRECTION_DOWN), THUMB);
    assert_string_equal(player_focused(player), "Back to the game");
}

static void taps_that_go_on_after_a_crash_miss_the_dialog(void **state) {
    static const Viewport PHONES[] = {
        {320, 568, 1, true}, {360, 640, 1, true}, {740, 360, 1, true}};
    Player *player = *state;
    for (size_t i = 0; i < COUNT_OF(PHONES); i++) {
        start_on(player, PHONES[i], "buttons=on seed=1");
        player_finish_game(player, 1);
        player_look(player);
        Box buttons = player_layout(player)->button_sets[PLAYER_ONE];
        assert_false(box_overlaps(player_panel_layout(player)->card, buttons));
        player_tap(player, (Point){buttons.x + buttons.width - 9, buttons.y + 2}, THUMB);
        assert_string_equal(player_screen(player), "result");
    }
}

static void they_follow_the_picture_of_a_turned_board(void **state) {
    Player *player = *state;
    start_on(player, UPRIGHT, "buttons=on size=large");
    assert_true(player_layout(player)->is_turned);
    player_tap(player, button(player, DIRECTION_UP), THUMB);
    assert_int_equal(layout_shown_way(true, player_heading(player)), DIRECTION_UP);
}

static void each_of_two_players_has_a_set(void **state) {
    Player *player = *state;
    start_on(player, WINDOWS[4], "buttons=on");
    player_choose(player, "More games");
    player_choose(player, "Two players");
    player_press(player, "Space");
    player_look(player);
    const TurnQueue *second = &player->model->players[PLAYER_TWO].turns;
    Direction way = direction_clockwise(second->heading);
    player_point(player, POINTER_DOWN, box_centre(box_of(player, PLAYER_TWO, way)), THUMB);
    player_point(player, POINTER_MOVE, button(player, direction_opposite(way)), THUMB);
    assert_int_equal(turn_queue_last(second), way);
    assert_int_equal(turns(player), 0);
}

static void a_trial_has_them_and_a_replay_has_none(void **state) {
    Player *player = *state;
    start_on(player, UPRIGHT, "buttons=on");
    player_finish_game(player, 1);
    player_choose_for_game(player, "Watch the replay");
    player_look(player);
    expect_clear_buttons(player, UPRIGHT, 0, 0);
    start_on(player, UPRIGHT, "buttons=on");
    player_choose(player, "More games");
    player_choose(player, "Draw a maze");
    player_choose(player, "Try");
    player_look(player);
    expect_clear_buttons(player, UPRIGHT, 1, 4);
    player_tap(player, button(player, DIRECTION_LEFT), THUMB);
    assert_int_equal(turn_queue_last(&player_shown_model(player)->players[0].turns),
                     DIRECTION_LEFT);
}

static void expect_same_when_drawn_afresh(Player *player) {
    player_look(player);
    uint32_t repainted = picture_hash(&player->picture);
    player_repaint_all(player);
    player_look(player);
    assert_int_equal(picture_hash(&player->picture), repainted);
}

static void the_option_and_a_crash_repaint_them(void **state) {
    Player *player = *state;
    start_on(player, WINDOWS[1], "size=small");
    player_open_options(player, "Keys");
    player_look(player);
    player_step(player, "Buttons", 1);
    expect_same_when_drawn_afresh(player);
    player_press(player, "Escape Escape Up");
    for (int frame = 0; frame < 4 * FRAMES_PER_SECOND; frame++) {
        player_wait(player, 1.0 / FRAMES_PER_SECOND);
        expect_same_when_drawn_afresh(player);
    }
    assert_string_equal(player_screen(player), "result");
    assert_int_equal(player_layout(player)->button_set_count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(they_are_large_and_cover_nothing_in_any_window),
        PLAYER_TEST(a_press_starts_the_game_and_turns_as_it_lands),
        PLAYER_TEST(a_finger_slides_between_them_while_another_presses),
        PLAYER_TEST(a_quick_second_press_turns_again_and_a_tremble_does_not),
        PLAYER_TEST(a_resting_finger_neither_resumes_nor_works_a_menu),
        PLAYER_TEST(taps_that_go_on_after_a_crash_miss_the_dialog),
        PLAYER_TEST(they_follow_the_picture_of_a_turned_board),
        PLAYER_TEST(each_of_two_players_has_a_set),
        PLAYER_TEST(a_trial_has_them_and_a_replay_has_none),
        PLAYER_TEST(the_option_and_a_crash_repaint_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
