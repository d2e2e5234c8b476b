/* Stars that drift down, for a record or a great win. */
#ifndef SNAKE_VIEW_CONFETTI_H
#define SNAKE_VIEW_CONFETTI_H

#include "view/theme.h"

/* Paints that many, each half a unit across, in an area of this size about the origin. */
void confetti_paint(Canvas *canvas, const Theme *theme, Point size, int count, double time);

#endif
