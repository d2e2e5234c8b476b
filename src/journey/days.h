/* The daily game and each day's garden, which follow from the date alone and never change. */
#ifndef SNAKE_JOURNEY_DAYS_H
#define SNAKE_JOURNEY_DAYS_H

#include "model/rules.h"

/* The rules of every daily game, with the player's own steering. Its seed is its date. */
Rules daily_game_rules(Steering steering);

/* The rules of the garden for a date given as YYYYMMDD, with the player's own steering. Their mode,
 * maze and speed all differ from the day before's. */
Rules day_rules(int32_t date, Steering steering);

/* A garden's seed is its date plus this, and so is never a daily game's. */
enum { DAY_SEED_BASE = 100000000 };

#endif
