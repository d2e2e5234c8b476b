/* A panel that is taller than the window scrolls, and keeps its size. */
#include "support/check.h"
#include "support/sight.h"

static const Viewport PHONE = {320, 568, 1};
static const Viewport SIDEWAYS = {844, 340, 1, true};
static const Viewport ZOOMED = {1280, 800, 4, true};

static void open_play(Player *player, Viewport viewport) {
    player_start(player, "seed=1");
    player_press(player, "G");
    player_resize(player, viewport);
}

static double scroll_of(const Player *player) {
    return player_panel_layout(player)->scroll;
}

static void assert_same_as_a_whole_picture(Player *player) {
    uint32_t patched = sight_look(player);
    player_repaint_all(player);
    assert_int_equal(sight_look(player), patched);
}

static void the_focus_is_always_in_view_at_full_size(void **state) {
    static const Viewport VIEWPORTS[] = {{320, 568, 1}, {844, 340, 1}, {1280, 800, 4}};
    Player *player = *state;
    for (size_t i = 0; i < COUNT_OF(VIEWPORTS); i++) {
        open_play(player, VIEWPORTS[i]);
        const PanelLayout *layout = player_panel_layout(player);
        assert_true(layout->most_scroll > 0 && layout->scale == VIEWPORTS[i].scale);
        for (int press = 0; press < 20; press++) {
            player_press(player, "Tab");
            assert_same_as_a_whole_picture(player);
            Box box = panel_layout_pixels(layout, layout->items[player_panel(player)->focus]);
            assert_true(box_encloses(layout->card, box));
        }
    }
}

static void the_wheel_scrolls_to_either_end_and_no_further(void **state) {
    Player *player = *state;
    open_play(player, PHONE);
    snake_scroll(player->snake, 100);
    assert_same_as_a_whole_picture(player);
    assert_true(scroll_of(player) == 100);
    snake_scroll(player->snake, 10000);
    player_look(player);
    assert_true(scroll_of(player) == player_panel_layout(player)->most_scroll);
    snake_scroll(player->snake, -10000);
    snake_scroll(player->snake, 30);
    player_look(player);
    assert_true(scroll_of(player) == 30);
}

static void drag(Player *player, Point from, double down, int32_t finger) {
    player_point(player, POINTER_DOWN, from, finger);
    for (int step = 1; step <= 4; step++) {
        player_point(player, POINTER_MOVE, (Point){from.x, from.y + down * step / 4}, finger);
        player_look(player);
    }
    player_point(player, POINTER_UP, (Point){from.x, from.y + down}, finger);
    player_look(player);
}

static void a_finger_drags_the_cards_without_pressing_one_and_can_then_tap_one(void **state) {
    Player *player = *state;
    open_play(player, PHONE);
    drag(player, (Point){160, 480}, -300, THUMB);
    assert_true(scroll_of(player) == 300);
    assert_string_equal(player_screen(player), "play");
    const PanelLayout *layout = player_panel_layout(player);
    Box card = panel_layout_pixels(layout, layout->items[player_find(player, "Stones")]);
    player_tap(player, box_centre(card), THUMB);
    assert_int_equal(player->model->rules.mode, MODE_STONES);
}

static void the_mouse_drags_the_scroll_bar(void **state) {
    Player *player = *state;
    open_play(player, PHONE);
    Box card = player_panel_layout(player)->card;
    drag(player, (Point){card.x + card.width - 11, card.y + 40}, 100, MOUSE);
    assert_true(scroll_of(player) > 150);
}

static void help_opens_at_its_top_and_the_page_keys_scroll_it(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_resize(player, ZOOMED);
    player_press(player, "F1");
    player_look(player);
    assert_true(scroll_of(player) == 0);
    player_press(player, "PageDown PageDown PageDown");
    player_look(player);
    assert_true(scroll_of(player) > 100);
    player_press(player, "PageUp PageUp PageUp PageUp PageUp PageUp PageDown");
    player_look(player);
    assert_true(scroll_of(player) == 60);
}

static void a_note_scrolls_under_a_finger_and_starts_no_game(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_resize(player, (Viewport){640, 400, 2});
    Box note = player_note_box(player);
    uint32_t before = picture_hash_in(&player->picture, note);
    drag(player, box_centre(note), -80, THUMB);
    assert_int_not_equal(picture_hash_in(&player->picture, note), before);
    assert_same_as_a_whole_picture(player);
    assert_string_equal(player_screen(player), "ready");
}

static void an_empty_table_of_scores_shows_its_way_back_on_a_low_screen(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_resize(player, SIDEWAYS);
    player_press(player, "Escape");
    player_choose_in_records(player, "Best scores");
    player_look(player);
    assert_true(player_panel_layout(player)->most_scroll == 0);
}

static void a_wide_panel_leaves_the_close_button_in_reach_on_a_sideways_phone(void **state) {
    Player *player = *state;
    open_play(player, SIDEWAYS);
    player_choose(player, "The journey");
    const char *const screens[] = {"journey", "play"};
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        player_look(player);
        assert_string_equal(player_screen(player), screens[i]);
        assert_true(player_panel_layout(player)->most_scroll > 0);
        assert_false(box_overlaps(player_panel_layout(player)->card, player_layout(player)->bar));
        player_click_at(player, box_centre(score_bar_button_pixels(player_layout(player), 0)));
    }
    assert_string_equal(player_screen(player), "ready");
}

static bool is_in_view(Player *player, const Box *box) {
    assert_same_as_a_whole_picture(player);
    const PanelLayout *layout = player_panel_layout(player);
    return box_encloses(layout->card, panel_layout_pixels(layout, *box));
}

static void a_refused_file_or_key_scrolls_its_message_into_view(void **state) {
    static const Viewport VIEWPORTS[] = {
        {1280, 800, 4, true}, {1280, 600, 2, true}, {667, 300, 1, true}};
    Player *player = *state;
    for (size_t i = 0; i < COUNT_OF(VIEWPORTS); i++) {
        player_start_afresh(player, "seed=1");
        player_resize(player, VIEWPORTS[i]);
        const PanelLayout *layout = player_panel_layout(player);
        player_open_options(player, "Keys");
        player_choose(player, "W");
        player_look(player);
        player_press(player, "P");
        assert_true(is_in_view(player, &layout->items[player_find(player, "already pauses")]));
        player_press(player, "T");
        assert_true(is_in_view(player, &layout->items[player_panel(player)->focus]));

        player_focus(player, "Reset");
        player_look(player);
        assert_true(scroll_of(player) > 0);
        snake_open_file(player->snake, "notes.txt", span_of("Dear diary"));
        assert_non_null(player_notice(player));
        assert_true(is_in_view(player, &layout->notice));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_focus_is_always_in_view_at_full_size),
        PLAYER_TEST(the_wheel_scrolls_to_either_end_and_no_further),
        PLAYER_TEST(a_finger_drags_the_cards_without_pressing_one_and_can_then_tap_one),
        PLAYER_TEST(the_mouse_drags_the_scroll_bar),
        PLAYER_TEST(help_opens_at_its_top_and_the_page_keys_scroll_it),
        PLAYER_TEST(a_note_scrolls_under_a_finger_and_starts_no_game),
        PLAYER_TEST(an_empty_table_of_scores_shows_its_way_back_on_a_low_screen),
        PLAYER_TEST(a_wide_panel_leaves_the_close_button_in_reach_on_a_sideways_phone),
        PLAYER_TEST(a_refused_file_or_key_scrolls_its_message_into_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
