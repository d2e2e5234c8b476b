/* What holds for every button of every screen, and for arrows that are held down. */
#include "support/check.h"
#include "support/player.h"

/* A way to a screen: how far to play, which keys to press then, and which items to choose. */
typedef struct {
    double seconds;
    const char *keys;
    const char *choices[2];
    const char *keys_after;
    double seconds_after;
} Route;

static const Route ROUTES[] = {{0, ""},
                               {0.5, "P"},
                               {0.5, "Escape"},
                               {0.5, "F1"},
                               {0.5, "Escape", {"Options", "Board"}},
                               {0.5, "Escape", {"Options", "Keys"}},
                               {0.5, "Escape", {"Scores and saves"}},
                               {0.5, "Escape", {"Scores and saves", "Calendar of medals"}},
                               {0.5, "Escape", {"Scores and saves", "Unfinished games"}},
                               {0, "G"},
                               {0, "G", {"The journey"}},
                               {0, "G", {"A rival"}},
                               {0, "G", {"Two players"}, "Space", 6},
                               {5, "", {"Watch, race or share", "Race its ghost"}},
                               {5, "", {"Watch, race or share"}},
                               {5, ""},
                               {5, "Escape", {"Scores and saves", "Best scores"}},
                               {5, "", {"Watch, race or share", "Watch the replay"}, "P"},
                               {5, "", {"Watch, race or share", "Watch the replay"}, "", 5}};

static void follow(Player *player, const Route *route) {
    player_kill(player);
    fake_reset(player->host);
    player_start(player, "seed=1 size=small");
    if (route->seconds > 0) {
        player_catch(player, 1);
        player_press(player, "R Up");
        player_wait(player, route->seconds);
    }
    player_press(player, route->keys);
    for (size_t i = 0; i < COUNT_OF(route->choices) && route->choices[i] != NULL; i++) {
        player_choose(player, route->choices[i]);
    }
    if (route->keys_after != NULL) {
        player_press(player, route->keys_after);
        player_wait(player, route->seconds_after);
    }
    player_resize(player, (Viewport){400, 480, 1});
}

static void follow_to(Player *player, const Route *route, int32_t item) {
    follow(player, route);
    player_scroll_to(player, item);
}

static Box box_of(const Player *player, int32_t item) {
    const PanelLayout *layout = player_panel_layout(player);
    return panel_layout_pixels(layout, layout->items[item]);
}

static bool is_button(const PanelItem *item) {
    return panel_item_is_active(item) && item->kind != ITEM_CHOOSER;
}

static void check_every_button(Player *player, void (*check)(Player *, const Route *, int32_t)) {
    for (const Route *route = ROUTES; route < ROUTES + COUNT_OF(ROUTES); route++) {
        follow(player, route);
        Panel panel = *player_panel(player);
        assert_true(panel.count > 0);
        for (int32_t item = 0; item < panel.count; item++) {
            bool is_like_last = item > 3 && panel.items[item - 1].card.is_locked &&
                                panel.items[item].card.is_locked;
            if (is_button(&panel.items[item]) && !is_like_last) {
                follow_to(player, route, item);
                check(player, route, item);
            }
        }
    }
}

/* A number that changes with anything that a press could do. */
static uint32_t fingerprint(const Player *player) {
    const Panel *panel = player_panel(player);
    Text text = {0};
    text_print(&text, "%s %d %d %d %u %zu %d", player_screen(player), panel->focus,
               player_heading(player), player->model->frame, player->host->draws,
               fake_used(player->host), snake_has_quit(player->snake));
    for (int32_t i = 0; i < panel->count; i++) {
        text_print(&text, " %s %s", panel->items[i].text, panel->items[i].value);
    }
    uint32_t hash = span_hash(text_span(&text));
    text_free(&text);
    return hash;
}

static void check_second_click(Player *player, const Route *route, int32_t item) {
    if (strcmp(player_panel(player)->items[item].text, "Speed") == 0) {
        return; /* a replay's, where each click is meant as one more step */
    }
    for (int32_t finger = MOUSE; finger <= THUMB; finger++) {
        follow_to(player, route, item);
        Point point = box_centre(box_of(player, item));
        player_tap(player, point, finger);
        uint32_t after_one = fingerprint(player);
        player->hesitation += MICROSECONDS / 4;
        player_tap(player, (Point){point.x + 3, point.y - 3}, finger);
        assert_int_equal(fingerprint(player), after_one);
    }
}

static void a_double_click_or_tap_does_what_a_single_one_does(void **state) {
    check_every_button(*state, check_second_click);
}

static void expect_only_primary(const Player *player, int32_t chosen) {
    const Panel *panel = player_panel(player);
    for (int32_t i = 0; i < panel->count; i++) {
        Box box = box_intersection(box_of(player, i), player_panel_layout(player)->card);
        int count = picture_count(&player->picture, box, theme_get(THEME_GARDEN)->primary);
        assert_int_equal(count > box.width * box.height / 4, i == chosen);
    }
}

static void check_enter(Player *player, const Route *route, int32_t item) {
    player_tap(player, box_centre(box_of(player, item)), MOUSE);
    uint32_t after_click = fingerprint(player);
    follow(player, route);
    for (int tabs = 0; tabs < MAX_ITEMS && player_panel(player)->focus != item; tabs++) {
        player_press(player, "Tab");
    }
    for (int32_t other = 0; other < player_panel(player)->count; other++) {
        player_point(player, POINTER_MOVE, box_centre(box_of(player, other)), MOUSE);
    }
    player_look(player);
    expect_only_primary(player, item);
    player_press(player, "Enter");
    assert_int_equal(fingerprint(player), after_click);
}

static void one_button_looks_chosen_and_enter_presses_it_wherever_the_mouse_rests(void **state) {
    check_every_button(*state, check_enter);
}

/* It runs up the snake's line, which in a hint's case only sets the game going. */
static void check_swipe(Player *player, const Route *route, int32_t item) {
    bool is_hint = player_panel(player)->kind == PANEL_HINT;
    uint32_t before = fingerprint(player);
    Point middle = box_centre(box_of(player, item));
    player_point(player, POINTER_DOWN, (Point){middle.x, middle.y + 10}, THUMB);
    player_point(player, POINTER_UP, (Point){middle.x, middle.y - 10}, THUMB);
    assert_true(is_hint ? player_panel(player)->count == 0 : fingerprint(player) == before);
}

static void a_swipe_within_a_button_does_not_press_it(void **state) {
    check_every_button(*state, check_swipe);
}

static void a_press_belongs_to_the_screen_on_which_it_began(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_press(player, "Up");
    player_point(player, POINTER_DOWN, (Point){376, 300}, THUMB);
    player_finish_game(player, 0);
    player_point(player, POINTER_UP, player_locate(player, "Play again", 0), THUMB);
    assert_string_equal(player_screen(player), "result");
}

static void a_finger_that_landed_in_play_does_not_end_a_pause_as_it_lifts(void **state) {
    Player *player = *state;
    const Point point = {100, 300};
    player_start(player, "seed=1");
    player_press(player, "Up");
    player_look(player);
    player_point(player, POINTER_DOWN, point, THUMB);
    snake_interrupt(player->snake);
    player_look(player);
    player_point(player, POINTER_UP, point, THUMB);
    assert_string_equal(player_screen(player), "ready");
}

static void hold_arrow(Player *player, const char *page, OptionId option, int32_t finger) {
    player_start(player, "seed=1");
    player_open_options(player, page);
    player_point(player, POINTER_DOWN, player_locate(player, OPTION_TABLE[option].label, 1),
                 finger);
}

static void expect_no_repeat(Player *player) {
    uint32_t before = fingerprint(player);
    for (int i = 0; i < 20; i++) {
        player_wait(player, 0.05);
        assert_int_equal(fingerprint(player), before);
    }
}

static void a_held_arrow_lets_go_when_a_key_or_another_finger_takes_over(void **state) {
    Player *player = *state;
    hold_arrow(player, "Board", OPTION_WIDTH, MOUSE);
    player_press(player, "Down");
    expect_no_repeat(player);
    hold_arrow(player, "Board", OPTION_WIDTH, THUMB);
    player_tap(player, player_locate(player, "Game", 0), OTHER_THUMB);
    expect_no_repeat(player);
}

static void the_theme_never_repeats_by_pointer_or_key(void **state) {
    Player *player = *state;
    hold_arrow(player, "Look", OPTION_THEME, MOUSE);
    expect_no_repeat(player);
    snake_press_key(player->snake, (KeyPress){.key = KEY_RIGHT, .is_repeat = true});
    assert_int_equal(player_style(player).theme, THEME_CLASSIC);
}

static void press_icon(Player *player, Icon icon) {
    const Panel *panel = player_panel(player);
    int32_t item = 0;
    while (panel->items[item].icon != icon) {
        assert_true(++item < panel->count);
    }
    player_look(player);
    player_scroll_to(player, item);
    player_click_at(player, box_centre(box_of(player, item)));
}

static void a_child_gets_about_by_the_icons(void **state) {
    Player *player = *state;
    player_start(player, "garden=1");
    player_resize(player, (Viewport){320, 568, 1, true});
    player_finish_game(player, 3);
    press_icon(player, ICON_OPTIONS);
    assert_string_equal(player_screen(player), "options");
    press_icon(player, ICON_BACK);
    press_icon(player, ICON_AGAIN);
    assert_int_equal(player_setup_of_game(player).garden, 1);
    player_finish_game(player, 3);
    press_icon(player, ICON_NEXT);
    assert_int_equal(player_setup_of_game(player).garden, 2);
    press_icon(player, ICON_PLAY);
    assert_string_equal(player_screen(player), "playing");
}

static int ink_of_button(Icon icon, double width) {
    enum { INK = 0x3366ffff };
    Picture picture = {0};
    Box box = {0, 0, width, 44};
    picture_resize(&picture, (int)width, 44);
    button_icon_paint_with_label(picture.canvas, icon, "Two words", box, INK);
    int ink = picture_count(&picture, box, INK);
    picture_free(&picture);
    return ink;
}

static void only_a_lesser_icon_makes_way_for_its_label(void **state) {
    assert_int_not_equal(ink_of_button(ICON_HELP, 200), ink_of_button(ICON_NONE, 200));
    assert_int_equal(ink_of_button(ICON_HELP, 80), ink_of_button(ICON_NONE, 80));
    assert_int_not_equal(ink_of_button(ICON_BACK, 80), ink_of_button(ICON_NONE, 80));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_child_gets_about_by_the_icons),
        cmocka_unit_test(only_a_lesser_icon_makes_way_for_its_label),
        PLAYER_TEST(a_double_click_or_tap_does_what_a_single_one_does),
        PLAYER_TEST(one_button_looks_chosen_and_enter_presses_it_wherever_the_mouse_rests),
        PLAYER_TEST(a_swipe_within_a_button_does_not_press_it),
        PLAYER_TEST(a_press_belongs_to_the_screen_on_which_it_began),
        PLAYER_TEST(a_finger_that_landed_in_play_does_not_end_a_pause_as_it_lifts),
        PLAYER_TEST(a_held_arrow_lets_go_when_a_key_or_another_finger_takes_over),
        PLAYER_TEST(the_theme_never_repeats_by_pointer_or_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
