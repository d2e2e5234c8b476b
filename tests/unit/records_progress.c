/* Stars, open gardens, days and streaks. */
#include "records/progress.h"
#include "support/check.h"

static void a_garden_keeps_its_most_stars_and_least_time(void **state) {
    Progress progress = {0};
    progress_merge_garden(&progress, 2, (GardenRecord){.stars = 3, .frames = 500});
    progress_merge_garden(&progress, 2, (GardenRecord){.stars = 2, .frames = 400});
    progress_merge_garden(&progress, 2, (GardenRecord){.stars = 1, .frames = 900});
    progress_merge_garden(&progress, 2, (GardenRecord){0});
    progress_merge_garden(&progress, GARDEN_COUNT, (GardenRecord){.stars = 1, .frames = 900});
    assert_int_equal(progress.gardens[2].stars, 3);
    assert_int_equal(progress.gardens[2].frames, 400);
    assert_int_equal(progress_stars(&progress), 4);
}

static void finishing_a_garden_opens_the_next_and_a_way_past_it(void **state) {
    Progress progress = {0};
    for (int32_t next = 1; next <= GARDEN_COUNT; next++) {
        assert_int_equal(progress_next_garden(&progress), next);
        for (int32_t number = 0; number <= GARDEN_COUNT + 1; number++) {
            bool is_shortcut = next > 1 && number == next + 1 && number <= GARDEN_COUNT;
            assert_int_equal(progress_is_shortcut(&progress, number), is_shortcut);
            assert_int_equal(progress_is_open(&progress, number),
                             is_shortcut || (number >= 1 && number <= next));
        }
        progress_merge_garden(&progress, next, (GardenRecord){1, 100});
    }
    assert_int_equal(progress_next_garden(&progress), GARDEN_COUNT);
    assert_false(progress_is_open(&progress, GARDEN_COUNT + 1));
}

static void only_one_garden_may_be_passed_by(void **state) {
    Progress progress = {0};
    progress_merge_garden(&progress, 1, (GardenRecord){1, 100});
    for (int32_t number = 3; number < GARDEN_COUNT; number++) {
        progress_merge_garden(&progress, number, (GardenRecord){1, 100});
        assert_int_equal(progress_next_garden(&progress), number + 1);
        assert_true(progress_is_open(&progress, 2) && progress_is_open(&progress, number + 1));
        assert_false(progress_is_open(&progress, number + 2));
    }
    progress_merge_garden(&progress, GARDEN_COUNT, (GardenRecord){1, 100});
    assert_int_equal(progress_next_garden(&progress), 2);
}

static void a_finished_garden_stays_open_when_the_one_before_is_lost(void **state) {
    Progress progress = {0};
    progress_merge_garden(&progress, 5, (GardenRecord){1, 100});
    assert_true(progress_is_open(&progress, 5) && progress_is_open(&progress, 6));
    assert_false(progress_is_open(&progress, 4));
}

static void days_merge_in_any_order_and_keep_the_higher_figures(void **state) {
    static const DayRecord RECORDS[] = {{20270105, 9, 1}, {20270101, 4, 2}, {20270103, 0, 1},
                                        {20270101, 2, 5}, {20270102, 0, 0}, {20270105, 9, 1}};
    static const DayRecord MERGED[] = {{20270101, 4, 5}, {20270103, 0, 1}, {20270105, 9, 1}};
    for (size_t first = 0; first < COUNT_OF(RECORDS); first++) {
        Progress progress = {0};
        for (size_t i = 0; i < COUNT_OF(RECORDS); i++) {
            progress_merge_day(&progress, RECORDS[(first + i) % COUNT_OF(RECORDS)]);
        }
        assert_int_equal(progress.day_count, COUNT_OF(MERGED));
        assert_memory_equal(progress.days, MERGED, sizeof MERGED);
        assert_int_equal(progress_day(&progress, 20270101).tries, 5);
        assert_int_equal(progress_day(&progress, 20270104).tries, 0);
        assert_int_equal(progress_day(&progress, 20261231).date, 20261231);
        progress_free(&progress);
    }
}

static void a_streak_crosses_years_and_lasts_until_a_whole_day_is_missed(void **state) {
    static const int32_t PLAYED[] = {20271228, 20271230, 20271231, 20280101, 20280228, 20280301};
    Progress progress = {0};
    assert_int_equal(progress_streak(&progress, 20280101), 0);
    for (size_t i = 0; i < COUNT_OF(PLAYED); i++) {
        progress_merge_day(&progress, (DayRecord){PLAYED[i], .tries = 1});
    }
    assert_int_equal(progress_streak(&progress, 20271227), 0);
    assert_int_equal(progress_streak(&progress, 20271231), 2); /* later days do not count */
    assert_int_equal(progress_streak(&progress, 20280101), 3);
    assert_int_equal(progress_streak(&progress, 20280102), 3);
    assert_int_equal(progress_streak(&progress, 20280103), 0);
    assert_int_equal(progress_streak(&progress, 20280301), 1); /* 2028 is a leap year */
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_garden_keeps_its_most_stars_and_least_time),
        cmocka_unit_test(finishing_a_garden_opens_the_next_and_a_way_past_it),
        cmocka_unit_test(only_one_garden_may_be_passed_by),
        cmocka_unit_test(a_finished_garden_stays_open_when_the_one_before_is_lost),
        cmocka_unit_test(days_merge_in_any_order_and_keep_the_higher_figures),
        cmocka_unit_test(a_streak_crosses_years_and_lasts_until_a_whole_day_is_missed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
