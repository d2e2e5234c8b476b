/* One snake as a picture shows it: a player's, in whichever theme, or a ghost. */
#ifndef SNAKE_VIEW_BOARD_ACTOR_H
#define SNAKE_VIEW_BOARD_ACTOR_H

#include "view/board/gliding_snake.h"

/* It points into itself, so it cannot be copied. */
typedef struct {
    BoardPainter painter;
    Theme theme;
    SnakePose pose;
} Actor;

/* So many moves after a meal, nothing of it shows. */
enum { LONG_AGO = 100 };

/* Sets up a seat's snake, which ate last `moves_since_meal` moves ago, or LONG_AGO. */
void actor_of_seat(Actor *actor, const BoardPainter *board, int seat, int32_t moves_since_meal);

/* How much of the painter's ghost shows: 1 until its game is over, and soon after that 0. With no
 * ghost it is 0. */
double actor_ghost_presence(const BoardPainter *board);

/* Sets up the painter's ghost. It glides in every theme. */
void actor_of_ghost(Actor *actor, const BoardPainter *board);

/* Paints what stands still of it in a cell, if anything. */
void actor_paint_cell(const Actor *actor, Cell cell);

/* Adds the parts that move and that lie beneath the flies. */
void actor_add_ends(const Actor *actor, Sprites *sprites);

/* Adds those that lie over the flies. */
void actor_add_head(const Actor *actor, Sprites *sprites);

#endif
