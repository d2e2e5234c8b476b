#include "formats/settings.h"
#include "options/mazes.h"
#include "options/option_steps.h"
#include "support/check.h"
#include "support/sample.h"

static void collect(void *reports, const Problem *problem) {
    text_print(reports, "%s\n", problem->text);
}

/* Parses a file, which must give exactly these reports. */
static Options parse(Span file, const char *expected_reports) {
    Options options = options_default();
    Text reports = {0};
    Problem problem;
    assert_true(settings_parse(file, &options, (ProblemSink){collect, &reports}, &problem));
    assert_string_equal(text_string(&reports), expected_reports);
    text_free(&reports);
    return options;
}

static void expect_update(const char *file, const char *changes, const char *expected) {
    Text updated = {0};
    Problem problem;
    assert_true(settings_update(span_of(file), span_of(changes), &updated, &problem));
    assert_string_equal(text_string(&updated), expected);
    text_free(&updated);
}

static void the_sample_reads_the_same_however_it_was_saved(void **state) {
    Text sample = sample_read("settings.ini");
    for (int form = 0; form < SAVED_FORMS; form++) {
        Text saved = sample_resave(sample.bytes, form);
        Options options = parse(text_span(&saved), "");
        assert_int_equal(options.values[OPTION_SPEED], 12);
        assert_int_equal(options.values[OPTION_THEME], THEME_DUSK);
        assert_int_equal(options.values[OPTION_SIZE], SIZE_LARGE);
        assert_int_equal(options.values[OPTION_VOLUME], 35);
        assert_int_equal(options.bindings.keys[DIRECTION_UP][1], KEY_OF('e'));
        text_free(&saved);
    }
    text_free(&sample);
}

static void quotes_comments_sections_and_indentation_are_understood(void **state) {
    Options options = parse(span_of("[snake]\nspeed = 5 ; slow\n   theme = \"classic\" # plain\n"
                                    "\twidth:'30'\nmax-flies=7#many\nmaze = my#1;b.txt ; mine\n"),
                            "");
    assert_int_equal(options.values[OPTION_SPEED], 5);
    assert_int_equal(options.values[OPTION_THEME], THEME_CLASSIC);
    assert_int_equal(options.values[OPTION_WIDTH], 30);
    assert_int_equal(options.values[OPTION_MAX_FLIES], 7);
    assert_string_equal(options.maze_path, "my#1;b.txt");
}

static void pasted_and_joined_text_is_understood(void **state) {
    Options options = parse(span_of("speed\xC2\xA0=\xC2\xA0"
                                    "5\n\xEF\xBB\xBFvolume = 7\n"),
                            "");
    assert_int_equal(options.values[OPTION_SPEED], 5);
    assert_int_equal(options.values[OPTION_VOLUME], 7);
}

static void bad_lines_are_named_and_the_others_count(void **state) {
    Options options = parse(span_of("speed = 99\nnonsense\n\nsped = 3\nvolume = 5\n"),
                            "line 1: speed accepts a whole number from 1 to 24, not '99'\n"
                            "line 2: expected name = value, not 'nonsense'\n"
                            "line 4: unknown setting 'sped'\n");
    assert_int_equal(options.values[OPTION_SPEED], 8);
    assert_int_equal(options.values[OPTION_VOLUME], 5);
}

static void long_lines_stay_whole(void **state) {
    Text file = {0};
    text_print(&file, "# %0500d speed = 1\nmaze = /%0400d\nspeed = 9 ; %0500d\n", 0, 0, 0);
    Options options = parse(text_span(&file), "");
    assert_int_equal(strlen(options.maze_path), 401);
    assert_int_equal(options.values[OPTION_SPEED], 9);
    text_free(&file);
}

static void keys_can_be_swapped_but_not_taken_from_the_menu(void **state) {
    Options swapped = parse(span_of("keys-up = s\nkeys-down = w, down\n"), "");
    assert_int_equal(swapped.bindings.keys[DIRECTION_UP][0], KEY_OF('s'));
    assert_int_equal(swapped.bindings.keys[DIRECTION_DOWN][0], KEY_OF('w'));
    Options refused =
        parse(span_of("keys-up = Escape\n"), "line 1: Escape already opens the menu\n");
    assert_int_equal(refused.bindings.keys[DIRECTION_UP][0], KEY_UP);
    parse(span_of("keys-up = Left A J\n"),
          "line 1: no key is left to steer left, so the usual keys are used\n");
}

static void saving_keeps_comments_unknown_keys_and_line_endings(void **state) {
    expect_update("# mine\r\n  SPEED = '5' ; slow\r\ncolour = red\r\n\r\noops",
                  "speed = 9\nsize = large\n",
                  "# mine\r\n  SPEED = 9 ; slow\r\ncolour = red\r\n\r\noops\r\nsize = large\r\n");
    expect_update("speed = 1\nspeed = 2\n", "speed = 3\n", "speed = 3\nspeed = 3\n");
}

static void what_is_saved_reads_back(void **state) {
    Options before = options_default();
    Options after = before;
    Problem problem;
    Text changes = {0};
    for (int option = 0; option < OPTION_COUNT; option++) {
        options_step(&after, (OptionId)(OPTION_COUNT - 1 - option), 1);
    }
    assert_true(options_set(&after, OPTION_MAZE, span_of("/my mazes/ #2 ;.txt"), &problem));
    assert_true(bindings_set(&after.bindings, DIRECTION_LEFT, 2, KEY_OF('z'), "Z", &problem));
    settings_write_changes(&before, &after, &changes);
    Options read = parse(text_span(&changes), "");
    assert_memory_equal(read.values, after.values, sizeof after.values);
    assert_memory_equal(&read.bindings, &after.bindings, sizeof after.bindings);
    assert_string_equal(read.maze_path, after.maze_path);
    text_free(&changes);
}

static void messages_never_carry_control_characters(void **state) {
    parse(span_of("\x1b[2J\xff%s = 1"), "line 1: unknown setting '?[2J?%s'\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_reads_the_same_however_it_was_saved),
        cmocka_unit_test(quotes_comments_sections_and_indentation_are_understood),
        cmocka_unit_test(pasted_and_joined_text_is_understood),
        cmocka_unit_test(bad_lines_are_named_and_the_others_count),
        cmocka_unit_test(long_lines_stay_whole),
        cmocka_unit_test(keys_can_be_swapped_but_not_taken_from_the_menu),
        cmocka_unit_test(saving_keeps_comments_unknown_keys_and_line_endings),
        cmocka_unit_test(what_is_saved_reads_back),
        cmocka_unit_test(messages_never_carry_control_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
