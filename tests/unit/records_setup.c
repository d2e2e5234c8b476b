/* What a game is: asking for it, saving it as words, and recognising one that came without it. */
#include "controller/games/next_game.h"
#include "journey/gardens.h"
#include "support/check.h"

enum { LOCAL_DATE = 20270131, UTC_DATE = 20270201 };

static GamePlan plan_for(Launch launch, int32_t local_date, int32_t utc_date) {
    Options options = options_default();
    options.values[OPTION_STEERING] = STEERING_RELATIVE;
    return next_game_preview((GameRequest){game_setup_of_launch(&launch)},
                             &(Planning){&options, &launch, local_date, utc_date});
}

static void expect_asked(Launch launch, GameSetup setup) {
    assert_true(game_setup_equals(plan_for(launch, LOCAL_DATE, UTC_DATE).setup, setup));
}

static void today_is_local_and_the_daily_game_is_utc(void **state) {
    expect_asked((Launch){.has_seed = true}, (GameSetup){GAME_PLAIN});
    expect_asked((Launch){.day = LAUNCH_TODAY}, (GameSetup){GAME_DAY, .date = LOCAL_DATE});
    expect_asked((Launch){.is_daily = true}, (GameSetup){GAME_DAILY, .date = UTC_DATE});
    expect_asked((Launch){.day = 20300505, .is_daily = true},
                 (GameSetup){GAME_DAY, .date = 20300505});
    expect_asked((Launch){.garden = 3, .day = 20300505, .is_daily = true},
                 (GameSetup){GAME_GARDEN, .garden = 3});
}

static void expect_recognised(GamePlan plan) {
    assert_int_equal(plan.rules.steering, STEERING_RELATIVE);
    assert_true(
        game_setup_equals(game_setup_recognise(&(Replay){plan.rules, plan.seed}), plan.setup));
    assert_int_equal(game_setup_recognise(&(Replay){plan.rules, 1}).kind, GAME_PLAIN);
    plan.rules.speed--;
    assert_int_equal(game_setup_recognise(&(Replay){plan.rules, plan.seed}).kind, GAME_PLAIN);
}

static void a_replay_is_recognised_by_its_rules_and_seed_together(void **state) {
    static const int32_t DATES[] = {10000101, LOCAL_DATE, 20280229, 99991231};
    for (int32_t number = 1; number <= GARDEN_COUNT; number++) {
        expect_recognised(plan_for((Launch){.garden = number}, 0, 0));
    }
    for (size_t i = 0; i < COUNT_OF(DATES); i++) {
        expect_recognised(plan_for((Launch){.day = DATES[i]}, 0, 0));
        expect_recognised(plan_for((Launch){.is_daily = true}, 0, DATES[i]));
    }
}

static void each_setup_has_words_of_its_own(void **state) {
    static const char *const WORDS[] = {"plain",
                                        "garden 3",
                                        "garden 24",
                                        "day 2027-01-31 today",
                                        "day 2027-02-01",
                                        "daily 2027-01-31",
                                        "match person",
                                        "match hard",
                                        "race own plain",
                                        "race challenge plain",
                                        "race own garden 3",
                                        "race challenge day 2027-01-31"};
    GameSetup setups[COUNT_OF(WORDS)];
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        Text written = {0};
        assert_true(game_setup_parse(span_of(WORDS[i]), &setups[i]));
        game_setup_write(setups[i], &written);
        assert_string_equal(written.bytes, WORDS[i]);
        text_free(&written);
        for (size_t earlier = 0; earlier < i; earlier++) {
            assert_false(game_setup_equals(setups[i], setups[earlier]));
        }
    }
}

static void words_that_name_no_game_are_refused(void **state) {
    static const char *const WORDS[] = {"",
                                        "garden 25",
                                        "garden",
                                        "day 2027-02-30",
                                        "match none",
                                        "race plain",
                                        "race own match hard",
                                        "race own race own plain"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        assert_false(game_setup_parse(span_of(WORDS[i]), &(GameSetup){0}));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(today_is_local_and_the_daily_game_is_utc),
        cmocka_unit_test(a_replay_is_recognised_by_its_rules_and_seed_together),
        cmocka_unit_test(each_setup_has_words_of_its_own),
        cmocka_unit_test(words_that_name_no_game_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
