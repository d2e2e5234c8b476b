/* Flies, with their wings and the ring that shows the time they have left. */
#ifndef SNAKE_VIEW_FLY_PAINTER_H
#define SNAKE_VIEW_FLY_PAINTER_H

#include "view/damage.h"
#include "view/stage.h"

typedef struct {
    Point centre;
    double angle; /* 0 faces up */
    double size;  /* 1 suits a cell */
    double wings; /* 0 is folded and 1 spread */
} FlyPose;

/* Paints a fly alone. It reaches less than half its size from its centre. */
void fly_paint(Canvas *canvas, const Theme *theme, FlyPose pose);

/* How a fly sits on this cell. */
FlyPose fly_resting(const Stage *stage, Cell cell);

/* Lists the cells that the board's flies touch. */
void flies_mark(const Stage *stage, Damage *damage);

/* Paints the board's flies. */
void flies_paint(const Stage *stage);

#endif
