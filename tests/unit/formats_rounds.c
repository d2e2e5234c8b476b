/* A round as a file, and as a launch asks for it. */
#include "formats/replay_text.h"
#include "options/launch.h"
#include "support/check.h"
#include "support/scenario.h"

static void record_unfinished_round(SnakeModel *model, Replay *replay) {
    Rules rules = scenario_rules();
    rules.opponent = OPPONENT_NORMAL;
    snake_model_observe(model, replay_recorder(replay));
    replay->match = (Match){{2, 1}};
    snake_model_start(model, &rules, 7);
    scenario_play(model, "L.r..U.ul");
    snake_model_cancel_turns(model, PLAYER_TWO);
    scenario_play(model, "Rd");
    snake_model_forget_observers(model);
}

static void an_unfinished_round_alone_holds_the_match_and_both_queues(void **state) {
    SnakeModel *model = *state;
    Replay replay = {0};
    Replay read = {0};
    Text text = {0};
    Problem problem;
    record_unfinished_round(model, &replay);
    assert_true(replay_text_write(&replay, &text, &problem));
    assert_contains(text.bytes, "snake replay 2\n");
    assert_contains(text.bytes, "\nturns 1:left 4:up 5:right\n");
    assert_contains(text.bytes,
                    "\nsecond normal\nwins1 2\nwins2 1\nturns2 2:right 5:down\neaten2 ");
    assert_true(replay_text_parse(text_span(&text), &read, &problem));
    assert_true(rules_equal(&read.rules, &replay.rules));
    assert_memory_equal(&read.match, &replay.match, sizeof read.match);
    memset(model, 0, sizeof *model);
    assert_true(replay_run(&read, model, &problem));
    assert_true(cell_equals(serpent_head(&model->players[PLAYER_TWO]), (Cell){18, 14}));
    assert_int_equal(turn_queue_last(&model->players[PLAYER_TWO].turns), DIRECTION_DOWN);
    read.outcome.players[PLAYER_TWO].length++;
    assert_false(replay_verify(&read, &problem));
    assert_contains(problem.text, "second snake");
    replay_free(&replay);
    replay_free(&read);
    text_free(&text);
}

static void a_damaged_round_says_what_is_wrong(void **state) {
    const char *const cases[][3] = {{"second normal", "second clever", "person, easy"},
                                    {"second normal", "second person", "check does not match"},
                                    {"wins1 2", "wins1 3", "wins1 must be a number up to 2"},
                                    {"wins2 1", "wins2 3", "wins2 must be a number up to 2"},
                                    {"wins2 1", "wins2 0", "check does not match"},
                                    {"2:right", "3:right", "check does not match"},
                                    {"scoring flies", "mode peaceful", "only classic"},
                                    {"state2", "states", "expected 'state2'"}};
    Replay replay = {0};
    Problem problem;
    record_unfinished_round(*state, &replay);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text text = {0};
        Replay read = {0};
        replay_text_write(&replay, &text, &problem);
        memcpy(strstr(text.bytes, cases[i][0]), cases[i][1], strlen(cases[i][1]));
        assert_false(replay_text_parse(text_span(&text), &read, &problem));
        assert_contains(problem.text, cases[i][2]);
        text_free(&text);
    }
    replay_free(&replay);
}

static void a_round_has_no_score_to_enter(void **state) {
    Replay replay = {.outcome.players[PLAYER_ONE].eaten = 15};
    assert_true(replay_has_score(&replay));
    replay.rules.opponent = OPPONENT_EASY;
    assert_false(replay_has_score(&replay));
}

static void a_saved_mode_and_goal_yield_to_a_round(void **state) {
    Launch launch = launch_default();
    Options saved = options_default();
    Rules rules;
    Problem problem;
    assert_true(options_set(&saved, OPTION_MODE, span_of("rush"), &problem));
    assert_true(options_set(&saved, OPTION_GOAL, span_of("40"), &problem));
    assert_true(launch_set(&launch, span_of("Rival"), span_of("HARD"), &problem));
    assert_true(launch_apply(&launch, &saved, &problem));
    assert_true(launch_round_rules(&launch, &saved, launch.opponent, &rules, &problem));
    assert_int_equal(rules.opponent, OPPONENT_HARD);
    assert_int_equal(rules.mode, MODE_CLASSIC);
    assert_int_equal(rules.goal, 15);
    assert_int_equal(options_to_rules(&saved).opponent, OPPONENT_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEL_TEST(an_unfinished_round_alone_holds_the_match_and_both_queues),
        MODEL_TEST(a_damaged_round_says_what_is_wrong),
        MODEL_TEST(a_round_has_no_score_to_enter),
        MODEL_TEST(a_saved_mode_and_goal_yield_to_a_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
