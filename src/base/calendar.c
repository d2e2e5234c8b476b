#include "base/calendar.h"

#include <stdio.h>

Date date_of(int32_t date) {
    Date written;
    uint32_t number = (uint32_t)date;
    snprintf(written.text, sizeof written.text, "%04u-%02u-%02u", number / 10000 % 10000,
             number / 100 % 100, number % 100);
    return written;
}

bool calendar_has(uint32_t date) {
    uint32_t month = date / 100 % 100;
    if (date < 10000101 || date > 99991231 || month < 1 || month > 12 || date % 100 == 0) {
        return false;
    }
    /* In December this gives month 13, which calendar_day_number treats as the next January. */
    int32_t first_of_next_month = (int32_t)(date - date % 100 + 101);
    return calendar_day_number((int32_t)date) < calendar_day_number(first_of_next_month);
}

bool calendar_parse(Span text, int32_t *date) {
    static const char SHAPE[] = "0000-00-00";
    if (text.length != sizeof SHAPE - 1) {
        return false;
    }
    uint32_t digits = 0;
    for (size_t i = 0; i < text.length; i++) {
        char next = text.start[i];
        bool is_digit = next >= '0' && next <= '9';
        if ((is_digit ? '0' : next) != SHAPE[i]) {
            return false;
        }
        digits = is_digit ? digits * 10 + (uint32_t)(next - '0') : digits;
    }
    if (!calendar_has(digits)) {
        return false;
    }
    *date = (int32_t)digits;
    return true;
}

int32_t calendar_day_number(int32_t date) {
    /* Years are counted from March. That puts the leap day last, and gives every five months 153
     * days. */
    int32_t months = date / 10000 * 12 + date / 100 % 100 - 3;
    int32_t years = months / 12;
    int32_t leap_days = years / 4 - years / 100 + years / 400;
    return years * 365 + leap_days + (months % 12 * 153 + 2) / 5 + date % 100;
}

int32_t calendar_weekday(int32_t date) {
    return (calendar_day_number(date) + 1) % 7;
}
