/* A copy of the player's best scores, stars and daily results, as last read from storage. */
#ifndef SNAKE_CONTROLLER_GAMES_BESTS_H
#define SNAKE_CONTROLLER_GAMES_BESTS_H

#include "records/progress.h"
#include "records/scores.h"
#include "storage/store.h"

/* Starts as all zeroes. */
typedef struct {
    ScoreList scores; /* upright and sideways boards share a table; see rule_set_as_shown */
    Progress progress;
    Look worn_look;
} Bests;

/* Reads them again, since another running game or an import may have changed them. */
void bests_load(Bests *bests, Store *store);

/* Whether any of them, or any game, could not be saved and is still waiting. */
bool bests_are_unsaved(const Store *store);

/* Frees their memory. */
void bests_free(Bests *bests);

#endif
