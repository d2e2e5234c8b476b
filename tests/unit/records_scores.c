/* The best scores: their ranking, and their file. */
#include "formats/scores_text.h"
#include "options/mazes.h"
#include "support/check.h"
#include "support/sample.h"
#include "support/scenario.h"

static Score add(ScoreList *list, const Rules *rules, int32_t points, uint32_t nonce) {
    Replay game = {.rules = *rules, .outcome = {.score = points}};
    Score score = score_new(&game, date_of(20261225), game_id_new("game", nonce));
    scores_add(list, &score);
    return score;
}

static void the_top_ten_stay_and_the_earlier_wins_a_tie(void **state) {
    Rules rules = scenario_rules();
    ScoreList list = {0};
    ScoreList dropped = {0};
    for (uint32_t points = 1; points <= 11; points++) {
        add(&list, &rules, (int32_t)points, points);
    }
    Score tie = add(&list, &rules, 11, 99);
    scores_add(&list, &tie);
    scores_rank(&list, &dropped);
    assert_int_equal(list.count, 10);
    assert_int_equal(list.scores[9].score, 3);
    assert_int_equal(dropped.count, 2);
    assert_int_equal(scores_rank_of(&list, &tie), 2);
    scores_free(&list);
    scores_free(&dropped);
}

static void every_rule_keeps_its_own_records_through_the_file(void **state) {
    Rules variants[14];
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        variants[i] = scenario_rules();
    }
    variants[1].maze.width++;
    variants[2].maze.height++;
    variants[3].walls = WALLS_WRAP;
    variants[4].maze = mazes_get(1);
    maze_add_wall(&variants[5].maze, (Cell){0, 0});
    maze_add_wall(&variants[6].maze, (Cell){1, 0});
    variants[7].speed--;
    variants[8].initial_length++;
    variants[9].length_increment++;
    variants[10].max_flies++;
    variants[11].scoring = SCORING_LENGTH_SQUARED;
    variants[12].mode = MODE_STONES;
    variants[13].goal = 20;
    ScoreList list = {0};
    Text file = {0};
    Problem problem;
    for (uint32_t i = 0; i < COUNT_OF(variants); i++) {
        add(&list, &variants[i], (int32_t)i + 1, i);
    }
    scores_rank(&list, NULL);
    scores_text_write(&list, &file);
    scores_free(&list);
    assert_true(scores_text_parse(text_span(&file), &list, &problem));
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        RuleSet rules = rule_set_of(&variants[i]);
        ScoreTable table = scores_for(&list, &rules);
        assert_int_equal(table.count, 1);
        assert_int_equal(table.scores->score, i + 1);
    }
    scores_free(&list);
    text_free(&file);
}

static void the_sample_reads_the_same_however_it_was_saved(void **state) {
    Text sample = sample_read("scores.txt");
    for (int form = 0; form < SAVED_FORMS; form++) {
        Text saved = sample_resave(sample.bytes, form);
        Text rewritten = {0};
        ScoreList list = {0};
        Problem problem;
        assert_true(scores_text_parse(text_span(&saved), &list, &problem));
        scores_text_write(&list, &rewritten);
        assert_string_equal(rewritten.bytes, sample.bytes);
        scores_free(&list);
        text_free(&saved);
        text_free(&rewritten);
    }
    text_free(&sample);
}

static void a_replay_name_cannot_leave_its_folder(void **state) {
    ScoreList list = {0};
    Problem problem;
    assert_false(scores_text_parse(
        span_of("snake scores 1\n5 2026-01-01 x/../../y width=24 height=18 walls=solid maze=none "
                "speed=8 initial-length=3 length-increment=2 max-flies=3 scoring=flies "
                "steering=absolute\nend\n"),
        &list, &problem));
    assert_contains(problem.text, "line 2");
    assert_int_equal(list.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_top_ten_stay_and_the_earlier_wins_a_tie),
        cmocka_unit_test(every_rule_keeps_its_own_records_through_the_file),
        cmocka_unit_test(the_sample_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_replay_name_cannot_leave_its_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
