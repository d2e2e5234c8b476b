/* A fly, with its wings and the ring that shows the time it has left. */
#ifndef SNAKE_VIEW_CREATURES_FLY_H
#define SNAKE_VIEW_CREATURES_FLY_H

#include "view/theme.h"

/* The share of its time below which a fly's ring changes colour. */
#define SHORT_OF_TIME 0.3

typedef struct {
    Point centre;
    double angle; /* 0 faces up */
    double size;  /* 1 suits a cell */
    double wings; /* 0 is folded and 1 spread */
} FlyPose;

/* Paints a fly alone. It reaches less than half its size from its centre. */
void fly_paint(Canvas *canvas, const Theme *theme, FlyPose pose);

/* Paints a fly in a ring that shows this share of its time. */
void fly_paint_in_ring(Canvas *canvas, const Theme *theme, FlyPose pose, double share_left);

#endif
