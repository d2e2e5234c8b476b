/* The screen says what is so: the lesson, Help, notices and the score dialog. */
#include "support/check.h"
#include "support/player.h"

static void the_lesson_shows_until_a_game_has_been_started(void **state) {
    Player *player = *state;
    player_start(player, "autopilot");
    player_press(player, "P P");
    player_start(player, "");
    assert_non_null(player_note(player));
    player_press(player, "Escape Escape");
    assert_non_null(player_note(player));
    player_press(player, "Left");
    player_wait(player, 0.1);
    player_press(player, "R");
    assert_null(player_note(player));
    player_start(player, "");
    assert_null(player_note(player));
}

static void after_the_lesson_the_hint_is_one_line_in_the_bar(void **state) {
    Player *player = *state;
    const char *const keys[] = {"P", "R"};
    player_start(player, "seed=1");
    player_catch(player, 1);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        player_press(player, keys[i]);
        player_look(player);
        Box card = player_panel_layout(player)->card;
        assert_true(player_panel(player)->kind == PANEL_HINT && player_note(player) == NULL);
        assert_true(card.height > 0 && card.y + card.height <= player_layout(player)->board.y);
    }
}

static void expect_help_over_a_pause(Player *player) {
    assert_string_equal(player_screen(player), "help");
    assert_shows(player, "ring");
    assert_shows(player, "R restarts");
    player_press(player, "Escape");
    assert_string_equal(player_screen(player), "ready");
}

static void help_opens_by_f1_by_a_question_mark_and_from_the_menu(void **state) {
    Player *player = *state;
    const KeyPress presses[] = {{.key = KEY_F1},
                                {.key = KEY_SLASH, .has_shift = true},
                                {.key = KEY_OF('m'), .character = '?', .has_shift = true}};
    player_start(player, "seed=1");
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        player_press(player, "Up");
        snake_press_key(player->snake, presses[i]);
        expect_help_over_a_pause(player);
    }
    player_press(player, "Escape");
    player_choose(player, "Help");
    assert_string_equal(player_screen(player), "help");
}

static void the_lesson_speaks_of_no_ring_in_a_theme_that_draws_none(void **state) {
    Player *player = *state;
    player_start(player, "theme=classic");
    player_press(player, "F1");
    assert_lacks(player, "ring");
}

static void each_of_several_problems_can_be_read_also_under_the_autopilot(void **state) {
    Player *player = *state;
    const char *const flags[] = {"", "autopilot"};
    const char *const causes[] = {"Bad speed", "Bad width", "Bad theme"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        player_start(player, flags[i]);
        for (size_t cause = 0; cause < COUNT_OF(causes); cause++) {
            Problem problem;
            problem_set(&problem, "%s", causes[cause]);
            snake_notify(player->snake, &problem);
        }
        for (size_t cause = 0; cause < COUNT_OF(causes); cause++) {
            assert_contains(player_notice(player), causes[cause]);
        }
    }
}

static void a_refused_copy_says_so_and_shows_the_line(void **state) {
    Player *player = *state;
    player->host->refuses_copy = true;
    player_start(player, "seed=1");
    player_finish_game(player, 1);
    player_choose_for_game(player, "Copy a challenge");
    assert_string_equal(player_focused(player), "Not copied");
    assert_contains(player_notice(player), "--challenge Snk1");
}

static void equalling_the_record_is_a_tie(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 2);
    player_press(player, "R");
    player_finish_game(player, 2);
    assert_shows(player, "A tie");
}

static void the_autopilot_gets_the_credit_for_its_score(void **state) {
    Player *player = *state;
    player_start(player, "autopilot seed=1 width=6 height=6 speed=24");
    player_wait(player, 120);
    player_choose_for_game(player, "Copy a challenge");
    assert_contains(player->host->clipboard, "autopilot scored");
}

static void each_bad_replay_in_a_row_gets_its_own_cause(void **state) {
    Player *player = *state;
    player_start(player, "");
    player_press(player, "Escape");
    for (int version = 91; version < 97; version++) {
        Text file = {0};
        Text cause = {0};
        text_print(&file, "snake replay %d\n", version);
        text_print(&cause, "%d", version);
        snake_open_file(player->snake, "bad.replay", text_span(&file));
        player_look(player);
        assert_contains(player_notice(player), text_string(&cause));
        text_free(&file);
        text_free(&cause);
    }
}

/* A browser's clipboard answers after the press. */
static void a_copy_that_is_refused_later_says_so_too(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 1);
    player_choose_for_game(player, "Copy a challenge");
    snake_note_copy(player->snake, COPY_REFUSED);
    assert_string_equal(player_focused(player), "Not copied");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_lesson_shows_until_a_game_has_been_started),
        PLAYER_TEST(after_the_lesson_the_hint_is_one_line_in_the_bar),
        PLAYER_TEST(help_opens_by_f1_by_a_question_mark_and_from_the_menu),
        PLAYER_TEST(the_lesson_speaks_of_no_ring_in_a_theme_that_draws_none),
        PLAYER_TEST(each_of_several_problems_can_be_read_also_under_the_autopilot),
        PLAYER_TEST(a_refused_copy_says_so_and_shows_the_line),
        PLAYER_TEST(equalling_the_record_is_a_tie),
        PLAYER_TEST(the_autopilot_gets_the_credit_for_its_score),
        PLAYER_TEST(each_bad_replay_in_a_row_gets_its_own_cause),
        PLAYER_TEST(a_copy_that_is_refused_later_says_so_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
