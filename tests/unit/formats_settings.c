/* Reading the settings file as people write it, and updating it in place. */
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

static void expect_to_read_back(const Options *after) {
    Options before = options_default();
    Text changes = {0};
    Text file = {0};
    Problem problem;
    settings_write_changes(&before, after, &changes);
    assert_true(
        settings_update(span_of("maze = none ; mine\n"), text_span(&changes), &file, &problem));
    assert_null(strchr(file.bytes, '\x1b'));
    Options read = parse(text_span(&file), "");
    assert_memory_equal(read.values, after->values, sizeof read.values);
    assert_memory_equal(&read.bindings, &after->bindings, sizeof read.bindings);
    assert_string_equal(read.maze_path, after->maze_path);
    text_free(&changes);
    text_free(&file);
}

static void any_name_of_a_maze_file_reads_back(void **state) {
    const char *const names[] = {"/a\nspeed = 1", "/a\rb",     "/\x1b[2J",     "/a\" ;b",
                                 "/a ",           " rooms",    "./rooms",      "'rooms'",
                                 "/it's#1",       "$'x'",      "/a\\012",      "/\\012\n",
                                 "/caf\xE9",      "/\xC2\xA0", "/\xEF\xBB\xBF"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Options options = options_default();
        Problem problem;
        assert_true(options_set(&options, OPTION_MAZE, span_of(names[i]), &problem));
        expect_to_read_back(&options);
    }
    assert_string_equal(parse(span_of("maze = \"a\\012 b\""), "").maze_path, "a\\012 b");
}

static void keys_keep_their_columns(void **state) {
    for (int kept = 1; kept < 1 << KEYS_PER_DIRECTION; kept++) {
        Options options = options_default();
        for (int slot = 0; slot < KEYS_PER_DIRECTION; slot++) {
            if ((kept >> slot & 1) == 0) {
                options.bindings.keys[DIRECTION_UP][slot] = KEY_NONE;
            }
        }
        expect_to_read_back(&options);
    }
    Options stray = parse(span_of("keys-up = Up,, W, T,"), "");
    assert_int_equal(stray.bindings.keys[DIRECTION_UP][2], KEY_OF('t'));
}

static void a_key_bound_in_two_games_steers_the_later_way(void **state) {
    expect_update("keys-up = Up T I ; mine\n", "keys-left = Left A T\n",
                  "keys-up = Up, , I ; mine\nkeys-left = Left A T\n");
    expect_update("keys-up = T\n", "keys-left = T W\n", "keys-up = Up, , I\nkeys-left = T W\n");
    expect_update("keys-up = T\nkeys-down = Up W I\n", "keys-left = T\n",
                  "keys-up = A\nkeys-down = Up W I\nkeys-left = T\n");
}

static void an_update_may_reach_the_limit_but_not_pass_it(void **state) {
    Text file = {0};
    Text updated = {0};
    Problem problem;
    text_print(&file, "speed = 1\n#%*s\n", SETTINGS_FILE_LIMIT - 12, "");
    assert_true(settings_update(text_span(&file), span_of("speed = 9\n"), &updated, &problem));
    assert_int_equal(updated.length, SETTINGS_FILE_LIMIT);
    assert_false(settings_update(text_span(&file), span_of("speed = 10\n"), &updated, &problem));
    assert_true(problem.is_temporary);
    text_free(&file);
    text_free(&updated);
}

static void two_players_keys_are_apart_from_one_players(void **state) {
    Options usual = options_default();
    Options options = parse(span_of("KEYS2-Up = i\nkeys1-left = Left\nkeys1-up = I\n"
                                    "keys2-down = P\nkeys2-right = L K\n"),
                            "line 3: I is already keys2-up\nline 4: P already pauses\n"
                            "line 5: 'L K' is not the name of one key\n");
    const PlayerKeys expected = {{{KEY_OF('w'), KEY_OF('d'), KEY_OF('s'), KEY_LEFT},
                                  {KEY_OF('i'), KEY_RIGHT, KEY_DOWN, KEY_OF('a')}}};
    assert_memory_equal(&options.player_keys, &expected, sizeof expected);
    assert_memory_equal(&options.bindings, &usual.bindings, sizeof usual.bindings);
}

static void the_later_of_two_games_choices_of_two_players_keys_is_saved(void **state) {
    Options usual = options_default();
    Text file = {0};
    Problem problem;
    for (int player = PLAYER_ONE; player <= PLAYER_TWO; player++) {
        Options chosen = usual;
        Text changes = {0};
        Text updated = {0};
        assert_true(
            player_keys_set(&chosen.player_keys, player, DIRECTION_UP, KEY_OF('t'), "T", &problem));
        assert_true(
            player_keys_set(&chosen.player_keys, player, DIRECTION_DOWN, KEY_LEFT, "", &problem));
        settings_write_changes(&usual, &chosen, &changes);
        assert_true(settings_update(text_span(&file), text_span(&changes), &updated, &problem));
        Options read = parse(text_span(&updated), "");
        assert_memory_equal(&read.player_keys, &chosen.player_keys, sizeof read.player_keys);
        text_free(&changes);
        text_free(&file);
        file = updated;
    }
    text_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_players_keys_are_apart_from_one_players),
        cmocka_unit_test(the_later_of_two_games_choices_of_two_players_keys_is_saved),
        cmocka_unit_test(the_sample_reads_the_same_however_it_was_saved),
        cmocka_unit_test(quotes_comments_sections_and_indentation_are_understood),
        cmocka_unit_test(pasted_and_joined_text_is_understood),
        cmocka_unit_test(bad_lines_are_named_and_the_others_count),
        cmocka_unit_test(long_lines_stay_whole),
        cmocka_unit_test(keys_can_be_swapped_but_not_taken_from_the_menu),
        cmocka_unit_test(saving_keeps_comments_unknown_keys_and_line_endings),
        cmocka_unit_test(what_is_saved_reads_back),
        cmocka_unit_test(messages_never_carry_control_characters),
        cmocka_unit_test(any_name_of_a_maze_file_reads_back),
        cmocka_unit_test(keys_keep_their_columns),
        cmocka_unit_test(a_key_bound_in_two_games_steers_the_later_way),
        cmocka_unit_test(an_update_may_reach_the_limit_but_not_pass_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
