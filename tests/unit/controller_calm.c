/* How many buttons the main screens have, and what the first screen offers a returning player. */
#include "support/check.h"
#include "support/player.h"

static int count_buttons(const Player *player) {
    const Panel *panel = player_panel(player);
    int count = 0;
    for (int32_t i = 0; i < panel->count; i++) {
        count += panel_item_is_active(&panel->items[i]);
    }
    return count;
}

static void the_dialog_has_six_buttons_at_most_and_the_menu_seven(void **state) {
    static const char *const GAMES[] = {"seed=1", "garden=1", "day=today", "daily"};
    Player *player = *state;
    for (size_t i = 0; i < 2 * COUNT_OF(GAMES); i++) {
        player->host->is_browser = i % 2 == 1;
        player_start(player, GAMES[i / 2]);
        player_catch(player, 1);
        player_press(player, "Escape");
        assert_string_equal(player_screen(player), "menu");
        assert_in_range(count_buttons(player), 1, 7);
        player_press(player, "Escape");
        player_catch(player, 3);
        player_finish_game(player, 3);
        player_wait(player, 5);
        assert_in_range(count_buttons(player), 1, 6);
        assert_shows(player, "Play again");
        assert_shows(player, "Options");
        assert_int_equal(player_find(player, "Quit") == NO_ITEM, player->host->is_browser);
    }
}

static void a_returning_player_is_one_press_from_their_garden(void **state) {
    Player *player = *state;
    player_start(player, "");
    assert_int_equal(count_buttons(player), 3);
    fake_put(player->host, "progress.txt",
             span_of("snake progress 1\ngarden 1 3 300\nday 2026-12-23 5 1\nend\n"));
    player_start(player, "");
    assert_string_equal(player_focused(player), "Start");
    player_resize(player, (Viewport){320, 568, 1});
    player_resize(player, (Viewport){390, 664, 1});
    assert_string_equal(player_focused(player), "Start");
    player_click(player, "Today's garden");
    assert_int_equal(player_setup_of_game(player).date, 20261224);
    player_finish_game(player, 1);
    player_start(player, "");
    player_click(player, "Garden 2");
    assert_int_equal(player_setup_of_game(player).garden, 2);
}

static void more_games_is_labelled_where_there_is_room(void **state) {
    Player *player = *state;
    player_start(player, "");
    int32_t button = player_find(player, "More games");
    player_resize(player, (Viewport){752, 620, 1});
    assert_true(player_panel_layout(player)->items[button].width > 2 * BAR_BUTTON_SIZE);
    player_resize(player, (Viewport){320, 568, 1});
    assert_true(player_panel_layout(player)->items[button].width == BAR_BUTTON_SIZE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_dialog_has_six_buttons_at_most_and_the_menu_seven),
        PLAYER_TEST(a_returning_player_is_one_press_from_their_garden),
        PLAYER_TEST(more_games_is_labelled_where_there_is_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
