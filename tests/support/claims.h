/* Reads the numbers that a screen states from its text. This is the only part of the monkey test
 * that knows how screens are worded. */
#ifndef SNAKE_TESTS_CLAIMS_H
#define SNAKE_TESTS_CLAIMS_H

#include "support/player.h"

enum { NO_CLAIM = -1 };

/* The numbers that a screen can give. Scores and times are in the units that it shows. */
typedef enum {
    CLAIM_PLACE,  /* the rank among the player's best; 1 for a new record */
    CLAIM_RECORD, /* the record that the game did not beat */
    CLAIM_TRIES,
    CLAIM_STREAK,
    CLAIM_MARK_TO_BEAT,
    CLAIM_WON_BY, /* against a ghost, as are the next two */
    CLAIM_LOST_BY,
    CLAIM_DEAD_HEAT,
    CLAIM_TIE,
    CLAIM_TODAY_WAITS,
    CLAIM_ALL_STARS,
    CLAIM_COUNT
} Claim;

/* The number that the panel or its note gives, or NO_CLAIM. A time is in tenths of a second, and a
 * claim without a number gives 1. */
int32_t claims_read(const Player *player, Claim claim);

/* How many stars the dialog has filled. */
int32_t claims_stars(const Player *player);

/* The best score or time on a card, or 0. */
int32_t claims_best_on(const PanelItem *card);

/* Whether the bar names this game. */
bool claims_name_game(const Player *player, GameSetup game);

#endif
