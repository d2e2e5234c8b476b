#include "records/progress.h"

#include "base/calendar.h"
#include "base/memory.h"
#include "journey/days.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static int32_t higher(int32_t a, int32_t b) {
    return a > b ? a : b;
}

void progress_merge_garden(Progress *progress, int32_t number, GardenRecord record) {
    assert(number >= 1 && number <= GARDEN_COUNT);
    GardenRecord *kept = &progress->gardens[number];
    kept->stars = higher(kept->stars, record.stars);
    if (record.frames > 0 && (kept->frames == 0 || record.frames < kept->frames)) {
        kept->frames = record.frames;
    }
}

/* How many recorded days are on or before the date. It searches from the end, because the date is
 * usually recent. */
static size_t count_up_to(const Progress *progress, int32_t date) {
    size_t count = progress->day_count;
    while (count > 0 && progress->days[count - 1].date > date) {
        count--;
    }
    return count;
}

void progress_merge_day(Progress *progress, DayRecord record) {
    size_t place = count_up_to(progress, record.date);
    if (place > 0 && progress->days[place - 1].date == record.date) {
        DayRecord *kept = &progress->days[place - 1];
        kept->best = higher(kept->best, record.best);
        kept->tries = higher(kept->tries, record.tries);
    } else if (record.tries > 0 || record.best > 0) {
        progress->days = memory_reserve(progress->days, sizeof record, progress->day_count + 1,
                                        &progress->day_capacity);
        DayRecord *gap = &progress->days[place];
        memmove(gap + 1, gap, (progress->day_count - place) * sizeof record);
        *gap = record;
        progress->day_count++;
    }
}

static bool is_finished(const Progress *progress, int32_t number) {
    return progress->gardens[number].stars > 0;
}

/* The first unfinished garden from this one on, or GARDEN_COUNT + 1. */
static int32_t first_unfinished(const Progress *progress, int32_t number) {
    while (number <= GARDEN_COUNT && is_finished(progress, number)) {
        number++;
    }
    return number;
}

bool progress_is_open(const Progress *progress, int32_t number) {
    if (number < 1 || number > GARDEN_COUNT) {
        return false;
    }
    bool passes_one = number > 2 && first_unfinished(progress, 1) == number - 1;
    /* A finished garden stays open, even if a damaged file has lost the one before it. */
    return number == 1 || passes_one || is_finished(progress, number - 1) ||
           is_finished(progress, number);
}

int32_t progress_next_garden(const Progress *progress) {
    int32_t first = first_unfinished(progress, 1);
    if (first >= GARDEN_COUNT) {
        return GARDEN_COUNT;
    }
    int32_t second = first_unfinished(progress, first + 1);
    bool is_passed = first > 1 && second > first + 1;
    return is_passed && second <= GARDEN_COUNT ? second : first;
}

bool progress_is_shortcut(const Progress *progress, int32_t number) {
    return number > 1 && progress_is_open(progress, number) && !is_finished(progress, number) &&
           !is_finished(progress, number - 1);
}

int32_t progress_stars(const Progress *progress) {
    int32_t stars = 0;
    for (int32_t number = 1; number <= GARDEN_COUNT; number++) {
        stars += progress->gardens[number].stars;
    }
    return stars;
}

DayRecord progress_day(const Progress *progress, int32_t date) {
    size_t count = count_up_to(progress, date);
    bool is_played = count > 0 && progress->days[count - 1].date == date;
    return is_played ? progress->days[count - 1] : (DayRecord){.date = date};
}

int32_t progress_streak(const Progress *progress, int32_t today) {
    int32_t streak = 0;
    int32_t later = calendar_day_number(today);
    for (size_t count = count_up_to(progress, today); count > 0; count--) {
        int32_t day = calendar_day_number(progress->days[count - 1].date);
        if (later - day > 1) {
            break;
        }
        later = day;
        streak++;
    }
    return streak;
}

/* It stops counting at `enough`, since there may be years of days. */
static int32_t count_medals(const Progress *progress, Medal least, int32_t enough) {
    int32_t count = 0;
    for (size_t i = 0; i < progress->day_count && count < enough; i++) {
        count += day_medal_for(progress->days[i].date, progress->days[i].best) >= least;
    }
    return count;
}

int32_t progress_still_needed(const Progress *progress, Look look) {
    int32_t amount = look_get(look)->amount;
    switch (look_get(look)->price) {
    case PRICE_STARS:
        return higher(0, amount - progress_stars(progress));
    case PRICE_MEDALS:
        return amount - count_medals(progress, MEDAL_BRONZE, amount);
    case PRICE_GOLD_MEDALS:
        return amount - count_medals(progress, MEDAL_GOLD, amount);
    case PRICE_RIVAL:
        return !progress->has_beaten[amount];
    case PRICE_JOURNEY:
        return !is_finished(progress, GARDEN_COUNT);
    default:
        return 0;
    }
}

Look progress_worn_look(const Progress *progress) {
    return progress_still_needed(progress, progress->look) == 0 ? progress->look : LOOK_ORIGINAL;
}

void progress_free(Progress *progress) {
    free(progress->days);
    *progress = (Progress){0};
}
