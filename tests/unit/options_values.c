/* Stepping through options, and laying flags over them. */
#include "model/random.h"
#include "options/launch.h"
#include "options/mazes.h"
#include "options/option_steps.h"
#include "support/check.h"

static void set(Options *options, OptionId option, const char *value) {
    Problem problem;
    assert_true(options_set(options, option, span_of(value), &problem));
}

static void no_steps_lead_to_an_invalid_combination(void **state) {
    Options options = options_default();
    Random random = random_start(1, 1);
    Problem problem;
    for (int run = 0; run < 400; run++) {
        OptionId option = (OptionId)random_between(&random, 0, OPTION_COUNT - 1);
        int32_t step = 2 * random_between(&random, 0, 1) - 1;
        for (int32_t presses = random_between(&random, 1, 30); presses > 0; presses--) {
            options_step(&options, option, step);
        }
        Text text = {0};
        int32_t value = 0;
        options_write(&options, option, &text);
        assert_true(option_parse(option, text_span(&text), &value, &problem));
        Rules rules = options_to_rules(&options);
        assert_in_range(rules.initial_length, 1, maze_longest_start(&rules.maze));
        text_free(&text);
    }
}

static void a_size_flag_replaces_the_saved_board_and_a_saved_length_yields(void **state) {
    Options saved = options_default();
    Launch launch = launch_default();
    Problem problem;
    set(&saved, OPTION_HEIGHT, "50");
    set(&saved, OPTION_INITIAL_LENGTH, "40");
    set(&launch.overrides, OPTION_WIDTH, "9");
    set(&launch.overrides, OPTION_SIZE, "small");
    assert_true(launch_apply(&launch, &saved, &problem));
    Rules rules = options_to_rules(&saved);
    assert_int_equal(rules.maze.width, 9);
    assert_int_equal(rules.maze.height, 12);
    assert_int_equal(rules.initial_length, 10);
}

static void built_in_mazes_are_distinct_and_leave_room_to_start(void **state) {
    for (int32_t value = 1; value <= BUILT_IN_MAZES; value++) {
        Maze maze = mazes_get(value);
        assert_int_equal(mazes_identify(&maze), value);
        assert_true(maze_longest_start(&maze) >= 6);
    }
}

static void only_a_name_within_one_typo_resembles_ours(void **state) {
    static const char *const NEAR[] = {"speed",  "SEED",      "sped",     "speeed",
                                       "spede",  "max_flies", "maxflies", "wall",
                                       "player", "rivals",    "htheme",   "Mdoe"};
    static const char *const FAR[] = {"",       "s",    "ref",    "igshid",   "utm_source", "si",
                                      "source", "lang", "fbclid", "speedier", "spdee"};
    for (size_t i = 0; i < COUNT_OF(NEAR); i++) {
        assert_true(launch_resembles_name(span_of(NEAR[i])));
    }
    for (size_t i = 0; i < COUNT_OF(FAR); i++) {
        assert_false(launch_resembles_name(span_of(FAR[i])));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_steps_lead_to_an_invalid_combination),
        cmocka_unit_test(a_size_flag_replaces_the_saved_board_and_a_saved_length_yields),
        cmocka_unit_test(built_in_mazes_are_distinct_and_leave_room_to_start),
        cmocka_unit_test(only_a_name_within_one_typo_resembles_ours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
