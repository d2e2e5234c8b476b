#include "journey/occasion.h"

#include "base/calendar.h"
#include "journey/days.h"
#include "journey/gardens.h"

#include <assert.h>

static_assert((int)LAUNCH_LAST_GARDEN == GARDEN_COUNT, "a launch can ask for any garden");

Occasion occasion_asked(const Launch *launch, int32_t local_date, int32_t utc_date) {
    if (launch->garden != 0) {
        return (Occasion){OCCASION_GARDEN, launch->garden};
    }
    if (launch->day != 0) {
        return (Occasion){OCCASION_DAY, launch->day == LAUNCH_TODAY ? local_date : launch->day};
    }
    return launch->is_daily ? (Occasion){OCCASION_DAILY, utc_date} : (Occasion){OCCASION_NONE};
}

Rules occasion_rules(Occasion occasion, Steering steering) {
    assert(occasion.kind != OCCASION_NONE);
    switch (occasion.kind) {
    case OCCASION_GARDEN:
        return garden_rules(occasion.number, steering);
    case OCCASION_DAY:
        return day_rules(occasion.number, steering);
    default:
        return daily_game_rules(steering);
    }
}

uint32_t occasion_seed(Occasion occasion) {
    assert(occasion.kind != OCCASION_NONE);
    switch (occasion.kind) {
    case OCCASION_GARDEN:
        return garden_seed(occasion.number);
    case OCCASION_DAY:
        return DAY_SEED_BASE + (uint32_t)occasion.number;
    default:
        return (uint32_t)occasion.number;
    }
}

static bool has_rules(Occasion occasion, const Rules *rules) {
    Rules own = occasion_rules(occasion, rules->steering);
    return rules_equal(&own, rules);
}

/* No two occasions share a seed. */
static Occasion occasion_with_seed(uint32_t seed) {
    for (int32_t number = 1; number <= GARDEN_COUNT; number++) {
        if (garden_seed(number) == seed) {
            return (Occasion){OCCASION_GARDEN, number};
        }
    }
    if (calendar_has(seed - DAY_SEED_BASE)) {
        return (Occasion){OCCASION_DAY, (int32_t)(seed - DAY_SEED_BASE)};
    }
    return calendar_has(seed) ? (Occasion){OCCASION_DAILY, (int32_t)seed}
                              : (Occasion){OCCASION_NONE};
}

Occasion occasion_of(const Rules *rules, uint32_t seed) {
    Occasion occasion = occasion_with_seed(seed);
    bool is_match = occasion.kind != OCCASION_NONE && has_rules(occasion, rules);
    return is_match ? occasion : (Occasion){OCCASION_NONE};
}

bool occasion_equals(Occasion a, Occasion b) {
    return a.kind == b.kind && a.number == b.number;
}
