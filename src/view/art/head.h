/* The snake's head and its expression. */
#ifndef SNAKE_VIEW_ART_HEAD_H
#define SNAKE_VIEW_ART_HEAD_H

#include "view/theme.h"

typedef enum { EYES_OPEN, EYES_HAPPY, EYES_DAZED } Eyes;

typedef struct {
    Point centre;
    double angle;
    double size;   /* 1 fills a cell */
    double glance; /* the pupils' angle from straight ahead */
    double mouth;  /* 0 is shut and 1 wide open */
    double tongue; /* 0 is in and 1 fully out */
    Eyes eyes;
} Head;

/* How far from its centre the head reaches, with its tongue and its hat. */
double head_reach(const SnakeColours *colours, const Head *head);

/* How far out an idle snake's tongue is at this time. */
double head_tongue_at(double time);

/* Paints the head, with its tongue and its hat. */
void head_paint(Canvas *canvas, const SnakeColours *colours, const Head *head);

#endif
