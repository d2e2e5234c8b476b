/* A fly, with its wings and the ring that shows the time it has left. */
#ifndef SNAKE_VIEW_ART_FLY_H
#define SNAKE_VIEW_ART_FLY_H

#include "view/theme.h"

/* A fly's ring changes colour when less than this share of its time is left. */
#define SHORT_OF_TIME 0.3

/* The radius of the rays around a golden fly of size 1. */
#define GOLDEN_REACH 0.75

typedef struct {
    Point centre;
    double angle; /* 0 faces up */
    double size;  /* 1 suits a cell */
    double wings; /* 0 is folded and 1 spread */
    bool is_golden;
} FlyPose;

/* Paints a fly without its ring. It stays within half its size of its centre. */
void fly_paint(Canvas *canvas, const Theme *theme, FlyPose pose);

/* Paints the golden star that lies behind a golden fly. `reach` is the star's radius. */
void fly_paint_rays(Canvas *canvas, const Theme *theme, Point centre, double reach);

/* Paints a fly inside a ring that shows the share of its time left. A golden fly gets rays too. */
void fly_paint_in_ring(Canvas *canvas, const Theme *theme, FlyPose pose, double share_left);

#endif
