/* The game's icon. The window draws it at start, and the build turns the same drawing into SVG. */
#ifndef SNAKE_VIEW_ICON_H
#define SNAKE_VIEW_ICON_H

#include "view/canvas.h"

/* Paints it into a square of that size at the origin. */
void icon_paint(Canvas *canvas, double size);

#endif
