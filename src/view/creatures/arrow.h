/* An arrow on the ground, which shows where a fly will hop or the snake can go. */
#ifndef SNAKE_VIEW_CREATURES_ARROW_H
#define SNAKE_VIEW_CREATURES_ARROW_H

#include "view/theme.h"

/* Paints it. It reaches less than half its size from its centre, and 1 suits a cell. */
void arrow_paint(Canvas *canvas, const Theme *theme, Point centre, double size, Direction way);

#endif
