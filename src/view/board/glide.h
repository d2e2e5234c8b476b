/* How far through its latest move a snake is drawn, from 0 to 1. */
#ifndef SNAKE_VIEW_BOARD_GLIDE_H
#define SNAKE_VIEW_BOARD_GLIDE_H

#include "model/snake_model.h"

/* How much of the latest move to show at this frame, or between frames if `is_smooth`. */
double glide_of(const SnakeModel *model, bool is_smooth);

/* The same for a ghost that keeps the model's time. It stands still once its own game is over. */
double glide_of_ghost(const SnakeModel *ghost, const SnakeModel *model, bool is_smooth);

#endif
