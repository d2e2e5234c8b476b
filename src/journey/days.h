/* The daily game and each day's garden, which follow from the date alone and never change. */
#ifndef SNAKE_JOURNEY_DAYS_H
#define SNAKE_JOURNEY_DAYS_H

#include "model/rules.h"

/* The rules of every daily game, with the player's own steering. Its seed is its date. */
Rules daily_game_rules(Steering steering);

/* The rules of the garden for a date given as YYYYMMDD, with the player's own steering. The mode,
 * maze and speed all differ from those of the day before. */
Rules day_rules(int32_t date, Steering steering);

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

typedef struct {
    int32_t scores[MEDAL_COUNT]; /* indexed by Medal; MEDAL_NONE needs 0 */
} DayMedals;

/* The scores that win a day's medals. They follow from its mode, maze and speed. */
DayMedals day_medals(int32_t date);

/* The best medal that this score wins on that day. */
Medal day_medal_for(int32_t date, int32_t score);

/* Such as "Bronze". */
const char *medal_name(Medal medal);

/* The seed of a day's garden is its date plus this, so it never equals the daily game's seed. */
enum { DAY_SEED_BASE = 100000000 };

#endif
