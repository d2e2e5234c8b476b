/* Moving about a panel by key. The other tests use Tab alone, to find an item by its label. */
#include "support/check.h"
#include "support/player.h"

static void expect_there_and_back(Player *player, KeyPress forth, KeyPress back) {
    int32_t start = player_panel(player)->focus;
    snake_press_key(player->snake, forth);
    assert_true(player_panel(player)->focus > start);
    snake_press_key(player->snake, back);
    assert_int_equal(player_panel(player)->focus, start);
}

static void shift_tab_undoes_tab_up_undoes_down_and_left_undoes_right(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 0);
    player_focus(player, "Options");
    expect_there_and_back(player, (KeyPress){.key = KEY_RIGHT}, (KeyPress){.key = KEY_LEFT});
    player_press(player, "Escape");
    expect_there_and_back(player, (KeyPress){.key = KEY_DOWN}, (KeyPress){.key = KEY_UP});
    expect_there_and_back(player, (KeyPress){.key = KEY_TAB},
                          (KeyPress){.key = KEY_TAB, .has_shift = true});
}

static void up_from_the_top_of_the_menu_leads_to_its_bottom_and_back(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_press(player, "Escape Up");
    const Panel *menu = player_panel(player);
    assert_int_equal(menu->focus, panel_row_start(menu, menu->count - 1));
    player_press(player, "Down");
    assert_string_equal(player_focused(player), "Back to the game");
}

static void an_arrow_opens_the_next_page_and_up_returns_to_its_tab(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_open_options(player, "Board");
    player_press(player, "Right");
    int32_t tab = player_panel(player)->focus;
    assert_true(player_panel(player)->items[tab].is_highlighted);
    assert_lacks(player, "Width");
    player_press(player, "Down");
    assert_int_equal(player_panel(player)->items[player_panel(player)->focus].kind, ITEM_CHOOSER);
    player_press(player, "Up");
    assert_int_equal(player_panel(player)->focus, tab);
}

static void space_presses_the_dialogs_first_button_unless_the_player_has_tabbed(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 1);
    player_focus(player, "Options");
    player_press(player, "Space");
    assert_string_equal(player_screen(player), "options");
    player_press(player, "Escape");
    player_click(player, "Watch, race or share");
    player_click(player, "Copy a challenge");
    player_click(player, "Back");
    player_press(player, "Space");
    assert_string_equal(player_screen(player), "ready");
    player_finish_game(player, 1);
    player_press(player, "Down Space");
    assert_string_equal(player_screen(player), "ready");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(shift_tab_undoes_tab_up_undoes_down_and_left_undoes_right),
        PLAYER_TEST(up_from_the_top_of_the_menu_leads_to_its_bottom_and_back),
        PLAYER_TEST(an_arrow_opens_the_next_page_and_up_returns_to_its_tab),
        PLAYER_TEST(space_presses_the_dialogs_first_button_unless_the_player_has_tabbed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
