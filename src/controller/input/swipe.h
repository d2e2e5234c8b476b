/* Reads turns from a finger's stroke, each as soon as it is clear. Distances are in ordinary
 * pixels. */
#ifndef SNAKE_CONTROLLER_INPUT_SWIPE_H
#define SNAKE_CONTROLLER_INPUT_SWIPE_H

#include "view/geometry.h"

/* A finger that has moved less than this from where it landed is tapping. */
#define SWIPE_DISTANCE 16.0

/* Start with only `anchor` set, to where the finger landed. */
typedef struct {
    Point anchor;    /* where the next piece of the stroke is measured from */
    bool has_turned; /* in this stroke */
    Point turn_way;  /* the unit vector of the piece that made the last turn */
} Swipe;

/* Follows the finger to a point. If the stroke now asks for a direction, this stores it in `meant`
 * and returns true. `heading` is the snake's current direction. */
bool swipe_follow(Swipe *swipe, Point point, Direction heading, Direction *meant);

#endif
