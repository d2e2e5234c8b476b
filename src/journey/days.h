/* Each day's garden, which follows from its date alone. A released day never changes. */
#ifndef SNAKE_JOURNEY_DAYS_H
#define SNAKE_JOURNEY_DAYS_H

#include "model/rules.h"

/* The rules for a date given as YYYYMMDD, with the player's own steering. Their mode, maze and
 * speed all differ from the day before's. */
Rules day_rules(int32_t date, Steering steering);

/* A day's seed is its date plus this, and so is never a daily game's. */
enum { DAY_SEED_BASE = 100000000 };

#endif
