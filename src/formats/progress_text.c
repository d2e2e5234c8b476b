#include "formats/progress_text.h"

#include "base/calendar.h"
#include "formats/lines.h"
#include "options/rounds.h"

enum { VERSION = 2 };

/* The oldest format version that can hold this progress. */
static int version_for(const Progress *progress) {
    bool needs_second = progress->has_chosen_look;
    for (int rival = OPPONENT_EASY; rival < OPPONENT_COUNT; rival++) {
        needs_second |= progress->has_beaten[rival];
    }
    return needs_second ? 2 : 1;
}

void progress_text_write(const Progress *progress, Text *text) {
    text_print(text, "snake progress %d\n", version_for(progress));
    for (int32_t number = 1; number <= GARDEN_COUNT; number++) {
        GardenRecord garden = progress->gardens[number];
        if (garden.stars > 0) {
            text_print(text, "garden %d %d %d\n", number, garden.stars, garden.frames);
        }
    }
    for (size_t i = 0; i < progress->day_count; i++) {
        DayRecord day = progress->days[i];
        text_print(text, "day %s %d %d\n", date_of(day.date).text, day.best, day.tries);
    }
    for (int rival = OPPONENT_EASY; rival < OPPONENT_COUNT; rival++) {
        if (progress->has_beaten[rival]) {
            text_print(text, "beaten %s\n", OPPONENT_NAMES[rival]);
        }
    }
    if (progress->has_chosen_look) {
        text_print(text, "look %s\n", look_get(progress->look)->name);
    }
    text_add(text, span_of("end\n"));
}

/* One less than the largest number, so that one more try can always be counted. */
enum { LARGEST_FIGURE = INT32_MAX - 1 };

static bool read_rival(Span name, Progress *progress) {
    for (int rival = OPPONENT_EASY; rival < OPPONENT_COUNT; rival++) {
        if (span_is(name, OPPONENT_NAMES[rival])) {
            progress->has_beaten[rival] = true;
            return true;
        }
    }
    return false;
}

static bool read_figures(Span kind, Span line, Progress *progress) {
    Span which = span_take_word(&line);
    Span figure = span_take_word(&line);
    uint32_t first = 0;
    uint32_t second = 0;
    if (!span_to_number(figure, 0, LARGEST_FIGURE, &first) ||
        !span_to_number(span_trim(line), 0, LARGEST_FIGURE, &second)) {
        return false;
    }
    uint32_t number = 0;
    if (span_is(kind, "garden") && span_to_number(which, 1, GARDEN_COUNT, &number) && first >= 1 &&
        first <= MOST_STARS) {
        GardenRecord record = {.stars = (int32_t)first, .frames = (int32_t)second};
        progress_merge_garden(progress, (int32_t)number, record);
        return true;
    }
    DayRecord record = {.best = (int32_t)first, .tries = (int32_t)second};
    if (span_is(kind, "day") && calendar_parse(which, &record.date)) {
        progress_merge_day(progress, record);
        return true;
    }
    return false;
}

static bool read_line(Span line, Progress *progress) {
    Span kind = span_take_word(&line);
    if (span_is(kind, "look") && look_parse(span_trim(line), &progress->look)) {
        progress->has_chosen_look = true;
        return true;
    }
    return span_is(kind, "beaten") ? read_rival(span_trim(line), progress)
                                   : read_figures(kind, line, progress);
}

void progress_text_apply(Span lines, Progress *progress) {
    while (lines.length > 0) {
        read_line(span_take_until(&lines, '\n'), progress);
    }
}

static bool read_entry(Span line, void *progress, Problem *problem) {
    return read_line(line, progress) ||
           problem_set(problem, "expected a garden or a day and two numbers, a rival or a look");
}

bool progress_text_parse(Span file, Progress *progress, Problem *problem) {
    return lines_read_list(file, (ListFormat){"progress", VERSION, read_entry}, progress, problem);
}
