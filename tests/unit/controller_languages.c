/* Choosing a language, and what is and is not translated. */
#include "options/languages.h"
#include "support/check.h"
#include "support/player.h"

#include <string.h>

static const Language *start_in(Player *player, const char *system_languages, const char *flags) {
    player->host->languages = system_languages;
    player_start(player, flags);
    return player_panel(player)->language;
}

static void auto_takes_the_first_language_that_snake_speaks(void **state) {
    static const char *const CASES[][2] = {{"de_DE.UTF-8:de:C", "de"},
                                           {"nl-BE:FR-be:en", "fr"},
                                           {"pt_BR", "pt"},
                                           {"en-GB:ja", "en"},
                                           {"zh-Hans-CN", "zh"},
                                           {"ar@x", "ar"},
                                           {"C", "en"},
                                           {"", "en"},
                                           {"::ru", "ru"},
                                           {"dev:d", "en"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_string_equal(languages_choose(0, CASES[i][0]).code, CASES[i][1]);
    }
}

static void a_flag_wins_over_the_system_and_is_not_saved(void **state) {
    Player *player = *state;
    assert_string_equal(start_in(player, "de", "language=ar")->code, "ar");
    assert_true(player_panel(player)->language->is_right_to_left);
    assert_string_equal(start_in(player, "de", "seed=1")->code, "de");
    assert_shows(player, "Fang die Fliegen");
}

static void choose_german(Player *player) {
    player_open_options(player, "Look");
    player_focus(player, "Language");
    player_press(player, "Right Right Right");
}

static void a_choice_takes_effect_at_once_and_is_saved(void **state) {
    Player *player = *state;
    start_in(player, "", "garden=3");
    choose_german(player);
    assert_string_equal(player_focused(player), "Sprache");
    assert_string_equal(player_panel(player)->items[player_panel(player)->focus].value, "Deutsch");
    assert_contains(player_game_name(player), "Garten 3");
    assert_contains(fake_file(player->host, "settings.ini"), "language = de");
    assert_string_equal(start_in(player, "fr", "seed=1")->code, "de");
}

static void taps_on_one_spot_pass_through_every_language_and_back(void **state) {
    Player *player = *state;
    start_in(player, "", "seed=1");
    player_resize(player, (Viewport){360, 640, 1, true});
    player_open_options(player, "Look");
    Point next = player_locate(player, "Language", 1);
    Point previous = player_locate(player, "Language", -1);
    size_t chosen = 0; /* Auto */
    while (LANGUAGE_CHOICES[chosen + 1].token != NULL) {
        player_click_at(player, next);
        assert_string_equal(player_panel(player)->language->code, LANGUAGE_CHOICES[++chosen].token);
    }
    assert_true(chosen >= 9);
    while (chosen > 1) {
        player_click_at(player, previous);
        assert_string_equal(player_panel(player)->language->code, LANGUAGE_CHOICES[--chosen].token);
    }
}

static void the_language_stays_until_the_next_one_has_arrived(void **state) {
    Player *player = *state;
    start_in(player, "", "seed=1");
    player->host->is_offline = true;
    choose_german(player);
    assert_string_equal(player_focused(player), "Language");
    player->host->is_offline = false;
    player_wait(player, 0.1);
    assert_string_equal(player_focused(player), "Sprache");
}

static void a_notice_is_translated_with_its_cause_and_logged_in_english(void **state) {
    Player *player = *state;
    fake_put(player->host, "settings.ini", span_of("speed = 99\nlanguage = de\n"));
    start_in(player, "", "seed=1");
    assert_contains(player->host->warning, "line 1: speed accepts a whole number from 1 to 24");
    assert_contains(player_notice(player), "Zeile 1: speed ");
    assert_contains(player_notice(player), "ganze Zahl von 1 bis 24");
    assert_contains(player_notice(player), "99");
}

static void a_translation_can_reorder_a_problems_arguments(void **state) {
    const Language *japanese = start_in(*state, "ja", "seed=1");
    Problem problem;
    problem_set(&problem, "unknown character '%s' in column %zu; use # for wall and . for floor",
                "%d", (size_t)77);
    ProblemText shown = problem_in(&problem, japanese);
    assert_non_null(strstr(shown.text, "77"));
    assert_non_null(strstr(strstr(shown.text, "77"), "%d"));
    assert_contains(problem.text, "'%d' in column 77");
}

static void a_problem_with_many_places_loses_none(void **state) {
    Problem problem;
    problem_set(&problem, "it is empty");
    for (int place = 1; place <= MOST_PHRASES + 1; place++) {
        problem_locate(&problem, "%d", place);
    }
    assert_string_equal(problem.text, "7: 6: 5: 4: 3: 2: 1: it is empty");
}

static void plurals_follow_each_languages_rule(void **state) {
    static const struct {
        int32_t n;
        const char *form;
    } RUSSIAN[] = {{1, "%d звезда"}, {3, "%d звезды"}, {11, "%d звёзд"}, {21, "%d звезда"}};
    const Language *russian = start_in(*state, "ru", "seed=1");
    for (size_t i = 0; i < sizeof RUSSIAN / sizeof *RUSSIAN; i++) {
        assert_string_equal(tr_plural(russian, "%d star", "%d stars", RUSSIAN[i].n),
                            RUSSIAN[i].form);
    }
    assert_string_equal(tr_plural(NULL, "%d star", "%d stars", 21), "%d stars");
}

static void a_context_picks_a_translation_and_is_never_shown(void **state) {
    const Language *german = start_in(*state, "de", "seed=1");
    assert_string_equal(tr(german, C_("direction", "Left")), "Links");
    assert_string_not_equal(tr(german, C_("time that remains", "Left")), "Links");
    assert_string_equal(tr(german, C_("no such context", "Left")), "Left");
    assert_string_equal(tr(german, ""), "");
}

static void a_text_is_cut_between_characters(void **state) {
    char text[8];
    tr_print(NULL, text, sizeof text, "%s", "日本語");
    assert_string_equal(text, "日本");
}

static void a_players_text_is_not_translated(void **state) {
    Player *player = *state;
    start_in(player, "de", "seed=1");
    snake_open_file(
        player->snake, "back.txt",
        span_of("name = Back\n########\n#......#\n#......#\n#.>....#\n#......#\n########\n"));
    player_wait(player, 0.1);
    assert_contains(player_game_name(player), ", Back");
}

static void stored_files_are_the_same_in_every_language(void **state) {
    static const char *const FILES[] = {"scores.txt", "progress.txt", "replays/last.replay"};
    Player *english = *state;
    Player *japanese = player_new();
    start_in(english, "en", "garden=2");
    start_in(japanese, "ja", "garden=2");
    player_finish_game(english, 99);
    player_finish_game(japanese, 99);
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        assert_string_equal(fake_file(english->host, FILES[i]),
                            fake_file(japanese->host, FILES[i]));
    }
    player_free(japanese);
}

static void a_line_that_is_copied_in_one_language_opens_in_another(void **state) {
    Player *player = *state;
    const Language *arabic = start_in(player, "ar", "seed=1");
    player_finish_game(player, 2);
    player_choose(player, tr(arabic, "Watch, race or share"));
    player_choose(player, tr(arabic, "Copy a challenge"));
    assert_null(strstr(player->host->clipboard, "scored"));
    Player *friend = player_new();
    player_start(friend, "seed=2");
    snake_open_challenge(friend->snake, span_of(player->host->clipboard));
    assert_contains(player_read_screen(friend), "Score to beat: 2");
    player_free(friend);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(auto_takes_the_first_language_that_snake_speaks),
        PLAYER_TEST(a_flag_wins_over_the_system_and_is_not_saved),
        PLAYER_TEST(a_choice_takes_effect_at_once_and_is_saved),
        PLAYER_TEST(taps_on_one_spot_pass_through_every_language_and_back),
        PLAYER_TEST(the_language_stays_until_the_next_one_has_arrived),
        PLAYER_TEST(a_notice_is_translated_with_its_cause_and_logged_in_english),
        PLAYER_TEST(a_translation_can_reorder_a_problems_arguments),
        cmocka_unit_test(a_problem_with_many_places_loses_none),
        PLAYER_TEST(plurals_follow_each_languages_rule),
        PLAYER_TEST(a_context_picks_a_translation_and_is_never_shown),
        cmocka_unit_test(a_text_is_cut_between_characters),
        PLAYER_TEST(a_players_text_is_not_translated),
        PLAYER_TEST(stored_files_are_the_same_in_every_language),
        PLAYER_TEST(a_line_that_is_copied_in_one_language_opens_in_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
