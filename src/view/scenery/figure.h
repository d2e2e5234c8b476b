/* A figure is a small drawing kept as data: a list of strokes, which ends with an empty one. */
#ifndef SNAKE_VIEW_SCENERY_FIGURE_H
#define SNAKE_VIEW_SCENERY_FIGURE_H

#include "view/canvas.h"

/* A figure stays within this distance of (0, 0). Its angles are in degrees. */
enum { FIGURE_RADIUS = 100 };

/* Each comment lists the stroke's numbers. */
typedef enum {
    STROKE_OVAL,     /* x, y, radius across, radius down, angle */
    STROKE_BOX,      /* x, y, width, height, radius of the corners */
    STROKE_TRIANGLE, /* x and y of each corner, clockwise */
    STROKE_PIE,      /* x, y, radius, first angle, last angle */
    STROKE_LEAF,     /* x and y of the base, x and y of the tip, half its width */
    STROKE_PETALS,   /* x, y, radius, count, half a petal's width, angle */
    STROKE_STAR,     /* x, y, radius, points, radius of the notches, angle */
    STROKE_LINE,     /* x and y of each end, unused, width */
    STROKE_ARC,      /* x, y, radius, first angle, last angle, width */
    STROKE_RAYS      /* x, y, outer radius, count, inner radius, width */
} StrokeKind;

typedef struct {
    StrokeKind kind;
    Colour colour;
    int16_t numbers[6];
} Stroke;

typedef struct {
    Point centre;
    double size; /* its diameter */
    double angle;
    double fading; /* 0 is solid and 1 invisible */
} FigurePose;

/* Paints a figure. */
void figure_paint(Canvas *canvas, const Stroke *figure, FigurePose pose);

#endif
