/* A SnakeModel's snakes by seat, for whatever treats the two of a round alike. For SEAT_FIRST these
 * do as the model's own fields and functions do. */
#ifndef SNAKE_MODEL_SEATS_H
#define SNAKE_MODEL_SEATS_H

#include "model/snake_model.h"

/* How many snakes the game has. */
static inline Seat seat_count(const SnakeModel *model) {
    return rules_are_for_round(&model->rules) ? SEAT_COUNT : 1;
}

/* The seat that faces this one. */
static inline Seat seat_opposite(Seat seat) {
    return seat == SEAT_FIRST ? SEAT_SECOND : SEAT_FIRST;
}

/* The seat's snake. */
static inline const Serpent *seat_snake(const SnakeModel *model, Seat seat) {
    return seat == SEAT_FIRST ? &model->snake : &model->second.snake;
}

/* How its game stands. */
static inline GameState seat_state(const SnakeModel *model, Seat seat) {
    return seat == SEAT_FIRST ? model->state : model->second.state;
}

/* Its score under the game's scoring. */
int32_t seat_score(const SnakeModel *model, Seat seat);

/* Whether it has won a round. Neither seat has after a draw, or while the round goes on. */
bool seat_has_won(const SnakeModel *model, Seat seat);

/* Presses one of its steering keys. A seat with no snake ignores it. */
void seat_steer(SnakeModel *model, Seat seat, Direction key);

/* Presses whichever key turns its snake toward `heading`. */
void seat_steer_toward(SnakeModel *model, Seat seat, Direction heading);

/* Forgets the turns that wait for it. */
void seat_cancel_turns(SnakeModel *model, Seat seat);

#endif
