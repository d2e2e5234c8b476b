/* A round: the plain game with a second snake. It takes the place of the plain game's start and
 * move; time and flies are as ever. Both snakes move at one instant, so neither is favoured.
 * Replays depend on all of this, so it may never change for an existing format version. */
#ifndef SNAKE_MODEL_ROUND_H
#define SNAKE_MODEL_ROUND_H

#include "model/game_state.h"
#include "model/modes/playfield.h"

enum { ROUND_GOAL = 15 };

/* What a round adds to a SnakeModel. */
typedef struct {
    Serpent snake;
    GameState state; /* STATE_PLAYING for just as long as the first snake's is */
} SecondSeat;

/* Lays both snakes on an empty board that has a start for them. */
void round_lay_snakes(Playfield field, SecondSeat *second);

/* Moves both snakes, and ends the round if either crashes or reaches the goal. `state` is the
 * first snake's. */
void round_move(Playfield field, GameState *state, SecondSeat *second);

#endif
