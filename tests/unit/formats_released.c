/* What a release wrote, or gave for a name, is the same in every later version. */
#include "formats/maze/text.h"
#include "formats/replay_text.h"
#include "formats/scores_text.h"
#include "options/mazes.h"
#include "support/check.h"
#include "support/sample.h"

static void the_built_in_mazes_are_as_they_were_released(void **state) {
    const struct {
        const char *name;
        uint32_t hash_of_rows;
    } released[] = {
        {"corners", 0xB9370C11}, {"pillars", 0xA624DC65}, {"lanes", 0x48539D45},
        {"thicket", 0x984E78B1}, {"gates", 0xD9FC0ACD},   {"rooms", 0x6ED0B639},
        {"diamond", 0x14438261}, {"hedges", 0xFD453CD9},
    };
    for (size_t i = 0; i < COUNT_OF(released); i++) {
        Text rows = {0};
        Problem problem;
        int32_t value = MAZE_NONE;
        assert_true(option_parse(OPTION_MAZE, span_of(released[i].name), &value, &problem));
        Maze maze = mazes_get(value);
        maze_text_write(&maze, "", &rows);
        assert_int_equal(span_hash(text_span(&rows)), released[i].hash_of_rows);
        text_free(&rows);
    }
}

static void a_game_that_uses_nothing_new_is_written_as_it_always_was(void **state) {
    const char *const names[] = {"small.replay", "own-maze.replay", "crowded.replay",
                                 "36be5fd/data/saved-game.replay"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Text sample = sample_read(names[i]);
        Text written = {0};
        Replay replay = sample_replay(names[i]);
        Problem problem;
        assert_true(replay_text_write(&replay, &written, &problem));
        assert_string_equal(written.bytes, sample.bytes);
        replay_free(&replay);
        text_free(&sample);
        text_free(&written);
    }
}

static void a_rule_that_a_replay_lacks_has_its_default(void **state) {
    Text sample = sample_read("saved-game.replay");
    Replay replay = {0};
    Problem problem;
    memset(strstr(sample.bytes, "max-flies 3"), ' ', strlen("max-flies 3"));
    assert_true(replay_text_parse(text_span(&sample), &replay, &problem));
    assert_int_equal(replay.rules.max_flies, 3);
    replay_free(&replay);
    text_free(&sample);
}

static void a_rule_that_a_score_lacks_has_its_default(void **state) {
    ScoreList list = {0};
    Text written = {0};
    Problem problem;
    assert_true(scores_text_parse(span_of("snake scores 1\n5 2026-01-01 a speed=9 width=7\nend\n"),
                                  &list, &problem));
    scores_text_write(&list, &written);
    assert_contains(written.bytes, "a width=7 height=18 walls=solid maze=none speed=9 initial-");
    scores_free(&list);
    text_free(&written);
}

static void a_score_that_is_cut_off_is_not_given_default_rules(void **state) {
    ScoreList list = {0};
    Problem problem;
    assert_false(
        scores_text_parse(span_of("snake scores 1\n5 2026-01-01 a width=7"), &list, &problem));
    assert_int_equal(list.count, 0);
}

static void a_scores_file_has_the_newest_version_that_any_row_needs(void **state) {
    ScoreList list = {0};
    Text written = {0};
    Problem problem;
    assert_true(scores_text_parse(span_of("snake scores 2\n5 2026-01-01 a width=7\n"
                                          "5 2026-01-01 b width=8 mode=rush\n"
                                          "5 2026-01-01 c width=9\nend\n"),
                                  &list, &problem));
    scores_text_write(&list, &written);
    assert_contains(written.bytes, "snake scores 2\n5 2026-01-01 a ");
    assert_contains(written.bytes, "mode=rush\n5 2026-01-01 c ");
    scores_free(&list);
    text_free(&written);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_mazes_are_as_they_were_released),
        cmocka_unit_test(a_game_that_uses_nothing_new_is_written_as_it_always_was),
        cmocka_unit_test(a_rule_that_a_replay_lacks_has_its_default),
        cmocka_unit_test(a_rule_that_a_score_lacks_has_its_default),
        cmocka_unit_test(a_score_that_is_cut_off_is_not_given_default_rules),
        cmocka_unit_test(a_scores_file_has_the_newest_version_that_any_row_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
