/* The screens beyond the plain game, by gamepad alone. */
#include "support/check.h"
#include "support/player.h"

static void press(Player *player, PadButton button) {
    snake_press_pad(player->snake, 0, button);
    player_wait(player, 0);
}

/* Goes down to the item's row, and along it. */
static void choose(Player *player, const char *label) {
    for (int presses = 0; strcmp(player_focused(player), label) != 0; presses++) {
        const Panel *panel = player_panel(player);
        int32_t wanted = player_find(player, label);
        bool is_on_row = panel_row_start(panel, wanted) == panel_row_start(panel, panel->focus);
        assert_true(presses < MAX_ITEMS);
        PadButton along = wanted > panel->focus ? PAD_RIGHT : PAD_LEFT;
        press(player, is_on_row ? along : PAD_DOWN);
    }
    press(player, PAD_CONFIRM);
}

static void the_journey_and_a_match_work_by_pad(void **state) {
    Player *player = *state;
    player_start(player, "");
    press(player, PAD_MORE);
    choose(player, "The journey");
    choose(player, "1. First Bite");
    assert_int_equal(player->model->rules.goal, 3);

    press(player, PAD_MORE);
    choose(player, "A rival");
    choose(player, "Hard");
    press(player, PAD_START);
    player_wait(player, 6);
    assert_string_equal(player_screen(player), "result");
    choose(player, "Next round");
    assert_string_equal(player_screen(player), "count-in");
}

static void a_replay_is_steered_and_left_by_pad(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 5);
    choose(player, "Watch, race or share");
    choose(player, "Watch the replay");
    press(player, PAD_RIGHT);
    assert_int_equal(player_shown_model(player)->frame, 5 * FRAMES_PER_SECOND);
    press(player, PAD_START);
    int32_t moves = player_shown_model(player)->pace.moves;
    press(player, PAD_LEFT);
    assert_int_equal(player_shown_model(player)->pace.moves, moves - 1);
    press(player, PAD_BACK);
    press(player, PAD_BACK);
    assert_string_equal(player_screen(player), "result");
}

static void an_unfinished_game_is_taken_up_by_pad(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_catch(player, 2);
    press(player, PAD_BACK);
    choose(player, "New game");
    press(player, PAD_BACK);
    choose(player, "Scores and saves");
    choose(player, "Unfinished games");
    choose(player, "Score 2");
    assert_int_equal(player->model->players[PLAYER_ONE].eaten, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_journey_and_a_match_work_by_pad),
        PLAYER_TEST(a_replay_is_steered_and_left_by_pad),
        PLAYER_TEST(an_unfinished_game_is_taken_up_by_pad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
