/* Telling a garden, a day's garden and the daily game from any other game. */
#include "journey/gardens.h"
#include "journey/occasion.h"
#include "support/check.h"

enum { LOCAL_DATE = 20270131, UTC_DATE = 20270201 };

static void expect_asked(Launch launch, OccasionKind kind, int32_t number) {
    Occasion asked = occasion_asked(&launch, LOCAL_DATE, UTC_DATE);
    assert_int_equal(asked.kind, kind);
    assert_int_equal(asked.number, number);
}

static void today_is_local_and_the_daily_game_is_utc(void **state) {
    expect_asked((Launch){.has_seed = true}, OCCASION_NONE, 0);
    expect_asked((Launch){.day = LAUNCH_TODAY}, OCCASION_DAY, LOCAL_DATE);
    expect_asked((Launch){.is_daily = true}, OCCASION_DAILY, UTC_DATE);
    expect_asked((Launch){.day = 20300505, .is_daily = true}, OCCASION_DAY, 20300505);
    expect_asked((Launch){.garden = 3, .day = 20300505, .is_daily = true}, OCCASION_GARDEN, 3);
}

static void expect_known_again(Occasion occasion) {
    Rules rules = occasion_rules(occasion, STEERING_RELATIVE);
    uint32_t seed = occasion_seed(occasion);
    assert_int_equal(rules.steering, STEERING_RELATIVE);
    assert_true(occasion_equals(occasion_of(&rules, seed), occasion));
    assert_int_equal(occasion_of(&rules, 1).kind, OCCASION_NONE);
    rules.speed--;
    assert_int_equal(occasion_of(&rules, seed).kind, OCCASION_NONE);
}

static void an_occasion_is_known_by_its_rules_and_seed_together(void **state) {
    static const int32_t DATES[] = {10000101, LOCAL_DATE, 20280229, 99991231};
    for (int32_t number = 1; number <= GARDEN_COUNT; number++) {
        expect_known_again((Occasion){OCCASION_GARDEN, number});
    }
    for (size_t i = 0; i < COUNT_OF(DATES); i++) {
        expect_known_again((Occasion){OCCASION_DAY, DATES[i]});
        expect_known_again((Occasion){OCCASION_DAILY, DATES[i]});
    }
}

static void occasions_differ_by_kind_or_number(void **state) {
    Occasion day = {OCCASION_DAY, LOCAL_DATE};
    assert_false(occasion_equals(day, (Occasion){OCCASION_DAILY, LOCAL_DATE}));
    assert_false(occasion_equals(day, (Occasion){OCCASION_DAY, UTC_DATE}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(today_is_local_and_the_daily_game_is_utc),
        cmocka_unit_test(an_occasion_is_known_by_its_rules_and_seed_together),
        cmocka_unit_test(occasions_differ_by_kind_or_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
