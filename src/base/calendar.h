/* Dates of the Gregorian calendar, from the year 1000 to 9999, as numbers of the form YYYYMMDD. */
#ifndef SNAKE_BASE_CALENDAR_H
#define SNAKE_BASE_CALENDAR_H

#include "base/text.h"

enum { DATE_SIZE = sizeof "2000-01-31" };

/* A day as it is written, such as "2026-12-25". */
typedef struct {
    char text[DATE_SIZE];
} Date;

/* Formats a date as text. */
Date date_of(int32_t date);

/* Whether the number is a valid date. */
bool calendar_has(uint32_t date);

/* Parses a date such as 2027-01-31. Fails if there is no such day. */
bool calendar_parse(Span text, int32_t *date);

/* A positive count that rises by one from each day to the next. */
int32_t calendar_day_number(int32_t date);

/* The day of the week, from 0 for Monday. */
int32_t calendar_weekday(int32_t date);

#endif
