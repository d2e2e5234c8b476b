/* The replay file: what comes back from it, and what is refused. */
#include "formats/replay_text.h"
#include "support/check.h"
#include "support/sample.h"
#include "support/scenario.h"

static bool parses_and_verifies(Span file, Problem *problem) {
    Replay replay = {0};
    bool verifies = replay_text_parse(file, &replay, problem) && replay_verify(&replay, problem);
    replay_free(&replay);
    return verifies;
}

static void a_game_stopped_midway_comes_back_with_its_waiting_turns(void **state) {
    SnakeModel *model = *state;
    Rules rules = scenario_rules();
    Replay recorded = {0};
    Replay read = {0};
    Text file = {0};
    Problem problem;
    snake_model_observe(model, replay_recorder(&recorded));
    snake_model_start(model, &rules, UINT32_MAX);
    scenario_play(model, "..LU...RD");
    assert_true(replay_text_write(&recorded, &file, &problem));
    assert_true(replay_text_parse(text_span(&file), &read, &problem));
    assert_true(replay_run(&read, model, &problem));
    assert_true(cell_equals(serpent_head(&model->players[PLAYER_ONE]), (Cell){11, 11}));
    assert_int_equal(model->players[PLAYER_ONE].turns.count, 2);
    text_free(&file);
    replay_free(&recorded);
    replay_free(&read);
}

static void only_a_mode_records_that_turns_were_cancelled(void **state) {
    SnakeModel *model = *state;
    Rules rules = scenario_rules();
    Replay recorded = {0};
    Problem problem;
    snake_model_observe(model, replay_recorder(&recorded));
    const Mode modes[] = {MODE_CLASSIC, MODE_STONES};
    const char *const versions[] = {"snake replay 1\n", "snake replay 2\n"};
    const char *const turns[] = {"turns 2:left\n", "turns 2:left 2:up 3:cancel\n"};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        Text file = {0};
        rules.mode = modes[i];
        snake_model_start(model, &rules, 1);
        scenario_play(model, ".LU.");
        snake_model_cancel_turns(model, PLAYER_ONE);
        scenario_play(model, "...");
        assert_true(replay_text_write(&recorded, &file, &problem));
        assert_contains(file.bytes, versions[i]);
        assert_contains(file.bytes, turns[i]);
        assert_true(parses_and_verifies(text_span(&file), &problem));
        text_free(&file);
    }
    replay_free(&recorded);
}

static void a_classic_replay_that_cancels_is_refused(void **state) {
    Problem problem;
    assert_false(
        parses_and_verifies(span_of("snake replay 1\nseed 1\nturns 2:left 3:cancel\n"), &problem));
    assert_contains(problem.text, "'3:cancel' is not a turn");
}

static void a_replay_verifies_however_it_was_saved(void **state) {
    Text sample = sample_read("own-maze.replay");
    for (int form = 0; form < SAVED_FORMS; form++) {
        Text saved = sample_resave(sample.bytes, form);
        Problem problem;
        assert_true(parses_and_verifies(text_span(&saved), &problem));
        text_free(&saved);
    }
    text_free(&sample);
}

static void a_cut_at_any_byte_is_refused(void **state) {
    Text sample = sample_read("own-maze.replay");
    for (size_t length = 0; length + 1 < sample.length; length++) {
        Problem problem = {0};
        assert_false(parses_and_verifies((Span){sample.bytes, length}, &problem));
        assert_true(problem.text[0] != '\0');
    }
    text_free(&sample);
}

static void a_change_to_any_byte_is_refused(void **state) {
    Text sample = sample_read("own-maze.replay");
    for (size_t at = 0; at < sample.length; at++) {
        Problem problem;
        char original = sample.bytes[at];
        sample.bytes[at] = original == '1' ? '2' : '1';
        assert_false(parses_and_verifies(text_span(&sample), &problem));
        sample.bytes[at] = original;
    }
    text_free(&sample);
}

static void a_false_outcome_is_refused_even_with_a_good_checksum(void **state) {
    Replay replay = sample_replay("small.replay");
    Text forged = {0};
    Problem problem;
    replay.outcome.score++;
    assert_true(replay_text_write(&replay, &forged, &problem));
    assert_false(parses_and_verifies(text_span(&forged), &problem));
    assert_contains(problem.text, "does not play out as recorded");
    replay_free(&replay);
    text_free(&forged);
}

static void a_newer_version_is_told_from_damage(void **state) {
    Problem problem;
    assert_false(parses_and_verifies(span_of("snake replay 99\nanything\n"), &problem));
    assert_true(problem.is_newer_format);
    assert_false(parses_and_verifies(span_of("snake replay 1\nanything\n"), &problem));
    assert_false(problem.is_newer_format);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEL_TEST(a_game_stopped_midway_comes_back_with_its_waiting_turns),
        MODEL_TEST(only_a_mode_records_that_turns_were_cancelled),
        MODEL_TEST(a_classic_replay_that_cancels_is_refused),
        MODEL_TEST(a_replay_verifies_however_it_was_saved),
        MODEL_TEST(a_cut_at_any_byte_is_refused),
        MODEL_TEST(a_change_to_any_byte_is_refused),
        MODEL_TEST(a_false_outcome_is_refused_even_with_a_good_checksum),
        MODEL_TEST(a_newer_version_is_told_from_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
