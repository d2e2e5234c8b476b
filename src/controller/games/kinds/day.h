/* A day's garden. Its rules follow from its date. Each day records a best score and a number of
 * tries. */
#ifndef SNAKE_CONTROLLER_GAMES_KINDS_DAY_H
#define SNAKE_CONTROLLER_GAMES_KINDS_DAY_H

#include "base/language.h"
#include "records/progress.h"

typedef struct {
    char text[200];
} DayTally;

/* Describes a day's tries and the streak, separated by `between`. The text is empty if there is no
 * streak. `says_today` adds the word "today" to the tries. */
DayTally day_tally(const Progress *progress, int32_t date, bool says_today, const char *between,
                   const Language *language);

#endif
