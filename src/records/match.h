/* A match of rounds between two players: the first to win three takes it. */
#ifndef SNAKE_RECORDS_MATCH_H
#define SNAKE_RECORDS_MATCH_H

#include "model/snake_model.h"

enum { MATCH_WINS = 3 };

/* All zeroes is a new match. */
typedef struct {
    int32_t wins[MAX_PLAYERS];
} Match;

/* The match after a round in which the two snakes ended in these states. A draw or an unfinished
 * round counts for nobody. */
Match match_after(Match before, GameState first, GameState second);

/* Whether either player has won the match. */
bool match_is_over(Match match);

#endif
