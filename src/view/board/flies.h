/* The board's flies, each in the ring that shows the time it has left. */
#ifndef SNAKE_VIEW_BOARD_FLIES_H
#define SNAKE_VIEW_BOARD_FLIES_H

#include "view/art/fly.h"
#include "view/board/sprites.h"

/* The pose of a fly that is resting on this cell. */
FlyPose flies_resting_pose(const BoardPainter *painter, Cell cell);

/* Adds the flies that the model has. */
void flies_add_sprites(const BoardPainter *painter, Sprites *sprites);

/* Adds the fly that the model has just eaten, while the head is still on its way there. */
void flies_add_prey(const BoardPainter *painter, bool is_golden, Sprites *sprites);

#endif
