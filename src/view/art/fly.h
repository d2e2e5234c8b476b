/* A fly, with its wings and the ring that shows the time it has left. */
#ifndef SNAKE_VIEW_ART_FLY_H
#define SNAKE_VIEW_ART_FLY_H

#include "view/theme.h"

/* The share of its time below which a fly's ring changes colour. */
#define SHORT_OF_TIME 0.3

/* How far a golden fly's rays reach, for each unit of its size. */
#define GOLDEN_REACH 0.75

typedef struct {
    Point centre;
    double angle; /* 0 faces up */
    double size;  /* 1 suits a cell */
    double wings; /* 0 is folded and 1 spread */
    bool is_golden;
} FlyPose;

/* Paints a fly alone. It reaches less than half its size from its centre. */
void fly_paint(Canvas *canvas, const Theme *theme, FlyPose pose);

/* Paints the golden star that lies behind a golden fly, with its points this far out. */
void fly_paint_rays(Canvas *canvas, const Theme *theme, Point centre, double reach);

/* Paints a fly in a ring that shows this share of its time, and a golden one on its rays. */
void fly_paint_in_ring(Canvas *canvas, const Theme *theme, FlyPose pose, double share_left);

#endif
