/* A day's garden: its rules follow from its date, and each day keeps a best score and its tries. */
#ifndef SNAKE_CONTROLLER_GAMES_KINDS_DAY_H
#define SNAKE_CONTROLLER_GAMES_KINDS_DAY_H

#include "base/language.h"
#include "records/progress.h"

typedef struct {
    char text[200];
} DayTally;

/* A day's tries and the streak, with `between` between them. It is empty if there is no streak.
 * With `says_today`, the tries are said to be today's. */
DayTally day_tally(const Progress *progress, int32_t date, bool says_today, const char *between,
                   const Language *language);

#endif
