/* The More games screen, the modes as the controller shows them, and resetting Options. */
#include "journey/days.h"
#include "support/check.h"
#include "support/player.h"

static const PanelItem *item_named(const Player *player, const char *text) {
    assert_shows(player, text);
    return &player_panel(player)->items[player_find(player, text)];
}

static void play_is_one_step_from_ready_and_from_the_dialog_on_every_device(void **state) {
    Player *player = *state;
    for (int step = 0; step < 6; step++) {
        player_start(player, "seed=1");
        if (step >= 3) {
            player_finish_game(player, 0);
        }
        if (step % 3 == 0) {
            player_press(player, "G");
        } else if (step % 3 == 1) {
            snake_press_pad(player->snake, 0, PAD_MORE);
        } else {
            player_tap(player, player_locate(player, "More games", 0), THUMB);
        }
        assert_string_equal(player_screen(player), "play");
        assert_string_equal(player_focused(player), "Classic");
    }
}

static void each_card_starts_its_mode_and_shows_its_best_at_that_speed(void **state) {
    Player *player = *state;
    player_start(player, "");
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        const char *name = OPTION_TABLE[OPTION_MODE].choices[mode].label;
        player_press(player, "G");
        player_choose(player, "Fast");
        assert_string_equal(item_named(player, name)->value, "");
        player_choose(player, name);
        assert_int_equal(player->model->rules.mode, mode);
        assert_int_equal(player->model->rules.speed, SPEED_FAST);
        player_catch(player, 1);
        char best[20];
        snprintf(best, sizeof best, "Best %d", snake_model_score(player->model, PLAYER_ONE));
        player_press(player, "Space G");
        assert_string_equal(player_focused(player), name);
        assert_string_equal(item_named(player, name)->value, best);
        player_choose(player, "Slow");
        assert_string_equal(item_named(player, name)->value, "");
        player_press(player, "Escape");
    }
    player_start(player, "seed=1");
    assert_int_equal(player->model->rules.mode, MODE_COUNT - 1);
    assert_int_equal(player->model->rules.speed, SPEED_SLOW);
}

static void a_waiting_game_names_its_mode_even_in_a_narrow_bar(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    assert_string_equal(item_named(player, "Catch the flies!")->value, "Steer to start");
    player_start(player, "seed=1 mode=rush");
    assert_string_equal(item_named(player, "Steer to start Rush")->value, "Steer to start Rush");
    player_catch(player, 1);
    player_press(player, "Space");
    assert_string_equal(item_named(player, "Paused")->value, "Steer or press Space");
}

static void each_card_has_a_picture_of_its_own_in_each_theme(void **state) {
    Player *player = *state;
    for (const Choice *theme = OPTION_TABLE[OPTION_THEME].choices; theme->token != NULL; theme++) {
        char flags[40];
        snprintf(flags, sizeof flags, "theme=%s", theme->token);
        player_start(player, flags);
        player_press(player, "G Up");
        player_resize(player, (Viewport){900, 800, 1});
        const PanelLayout *layout = player_panel_layout(player);
        uint32_t hashes[MAX_ITEMS] = {0};
        for (int32_t i = 0; i < player_panel(player)->count; i++) {
            Box box = panel_layout_pixels(layout, layout->items[i]);
            if (player_panel(player)->items[i].kind == ITEM_CARD) {
                hashes[i] =
                    picture_hash_in(&player->picture, (Box){box.x + 12, box.y + 38, 66, 46});
            }
            for (int32_t other = 0; other < i && hashes[i] != 0; other++) {
                assert_int_not_equal(hashes[i], hashes[other]);
            }
        }
    }
}

static void the_menu_ends_a_peaceful_game_and_no_other(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_catch(player, 1);
    player_press(player, "Escape");
    assert_lacks(player, "End this game");
    player_start(player, "seed=1 mode=peaceful");
    player_catch(player, 2);
    player_press(player, "Escape");
    player_choose(player, "End this game");
    player_wait(player, 1.4);
    assert_int_equal(player->model->players[PLAYER_ONE].state, STATE_RETIRED);
    assert_string_equal(player_screen(player), "result");
    assert_contains(fake_file(player->host, "replays/last.replay"), "retired");
    player_choose_for_game(player, "Watch the replay");
    player_wait(player, 30);
    assert_int_equal(player_shown_model(player)->players[PLAYER_ONE].state, STATE_RETIRED);
}

static void the_bar_counts_a_rush_down_and_a_goal_up(void **state) {
    Player *player = *state;
    player_start(player, "seed=1 walls=wrap");
    assert_int_equal(player_score_bar(player).seconds, NO_CLOCK);
    const char *const flags[] = {"seed=1 walls=wrap mode=rush", "seed=1 walls=wrap goal=50"};
    for (int i = 0; i < 2; i++) {
        player_start(player, flags[i]);
        player_press(player, "Up");
        player_wait(player, 0.2);
        player_look(player);
        uint32_t before = picture_hash_in(&player->picture, player_layout(player)->bar);
        player_wait(player, 1);
        player_look(player);
        assert_int_equal(player->model->players[PLAYER_ONE].eaten, 0);
        assert_int_equal(player_score_bar(player).seconds, i == 0 ? 59 : 1);
        assert_int_not_equal(picture_hash_in(&player->picture, player_layout(player)->bar), before);
    }
}

static void a_screen_reader_hears_each_modes_events_even_when_muted(void **state) {
    static const char *const CASES[][2] = {
        {"mode=rush", "A golden fly."},      {"mode=rush", "Golden fly caught."},
        {"mode=rush", "Seconds left: 10."},  {"mode=frenzy", "Faster."},
        {"mode=stones", "A stone dropped."}, {"mode=portals", "Through the portal."},
        {"mode=restless", "A fly hopped."},  {"mode=peaceful", "Blocked."}};
    Player *player = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char flags[60];
        snprintf(flags, sizeof flags, "seed=2 volume=0 %s", CASES[i][0]);
        player_start(player, flags);
        player->host->listens_for = CASES[i][1];
        player_catch(player, i + 1 < COUNT_OF(CASES) ? 40 : 0);
        player_wait(player, 5);
        assert_null(player->host->listens_for);
    }
}

static void reset_puts_back_one_page_and_saves_it(void **state) {
    Player *player = *state;
    fake_put(player->host, "settings.ini",
             span_of("speed = 20\nmax-flies = 9\ntheme = dusk\nwidth = 9\nmaze = rooms\n"));
    player_start(player, "");
    player_open_options(player, "Game");
    assert_string_equal(item_named(player, "Growth for each fly")->value, "2");
    player_choose(player, "Reset");
    assert_int_equal(player->model->rules.speed, SPEED_NORMAL);
    assert_contains(fake_file(player->host, "settings.ini"), "maze = rooms");
    player_choose(player, "Board");
    player_choose(player, "Reset");
    player_start(player, "");
    Rules plain = daily_game_rules(STEERING_ABSOLUTE);
    assert_true(rules_equal(&player->model->rules, &plain));
    assert_int_equal(player_style(player).theme, THEME_DUSK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(play_is_one_step_from_ready_and_from_the_dialog_on_every_device),
        PLAYER_TEST(each_card_starts_its_mode_and_shows_its_best_at_that_speed),
        PLAYER_TEST(a_waiting_game_names_its_mode_even_in_a_narrow_bar),
        PLAYER_TEST(each_card_has_a_picture_of_its_own_in_each_theme),
        PLAYER_TEST(the_menu_ends_a_peaceful_game_and_no_other),
        PLAYER_TEST(the_bar_counts_a_rush_down_and_a_goal_up),
        PLAYER_TEST(a_screen_reader_hears_each_modes_events_even_when_muted),
        PLAYER_TEST(reset_puts_back_one_page_and_saves_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
