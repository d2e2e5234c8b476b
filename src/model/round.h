/* A round: the plain game with a second snake. It takes the place of the plain game's start and
 * move; time and flies are as ever. Both snakes move at one instant, so neither is favoured.
 * Replays depend on all of this, so it may never change for an existing format version. */
#ifndef SNAKE_MODEL_ROUND_H
#define SNAKE_MODEL_ROUND_H

#include "model/game_state.h"
#include "model/modes/playfield.h"

enum { ROUND_GOAL = 15, NO_START = -1 };

/* What a round adds to a SnakeModel. */
typedef struct {
    Serpent snake;
    GameState state; /* it is STATE_PLAYING for just as long as the first snake's is */
} Second;

/* The column in which the first snake starts on an empty board, or NO_START. The second starts in
 * its mirror image, and both have the same clear run ahead. */
int32_t round_start_column(const Board *board, int32_t length);

/* Lays both snakes on an empty board that has a start for them. */
void round_lay_snakes(Playfield field, Second *second);

/* Moves both snakes, and ends the round if either crashes or reaches the goal. `state` is the
 * first snake's. */
void round_move(Playfield field, GameState *state, Second *second);

#endif
