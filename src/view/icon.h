/* The game's icon. The window draws it at startup, and the build turns the same drawing into
 * SVG. */
#ifndef SNAKE_VIEW_ICON_H
#define SNAKE_VIEW_ICON_H

#include "view/canvas.h"

/* Paints the icon in a square of this size, with its top left at the origin. */
void icon_paint(Canvas *canvas, double size);

#endif
