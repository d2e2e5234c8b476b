#include "base/calendar.h"
#include "support/check.h"

#include <glib.h>

static void each_day_from_1000_to_9999_agrees_with_glib(void **state) {
    int32_t number = calendar_day_number(10000101);
    assert_true(number > 0);
    for (uint32_t date = 9990101; date < 100010101; date += date % 10000 == 1332 ? 8668 : 1) {
        bool is_real = date >= 10000101 && date <= 99991231 &&
                       g_date_valid_dmy((GDateDay)(date % 100), (GDateMonth)(date / 100 % 100),
                                        (GDateYear)(date / 10000));
        assert_int_equal(calendar_has(date), is_real);
        if (is_real) {
            assert_int_equal(calendar_day_number((int32_t)date), number++);
        }
    }
    assert_int_equal(number - calendar_day_number(10000101), 3287182);
    assert_false(calendar_has(0) || calendar_has(UINT32_MAX));
}

static void only_a_real_date_in_full_is_read(void **state) {
    static const char *const WRONG[] = {"",           "2027-1-31",  "20270131",    "2027/01/31",
                                        "2027-02-29", "2027-13-01", "2027-01-00",  "0999-12-31",
                                        "2027-01-3x", "+027-01-31", "2027-01-311", "2027001031"};
    int32_t date = 0;
    assert_true(calendar_parse(span_of("2028-02-29"), &date));
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(calendar_parse(span_of(WRONG[i]), &date));
    }
    assert_int_equal(date, 20280229);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_day_from_1000_to_9999_agrees_with_glib),
        cmocka_unit_test(only_a_real_date_in_full_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
