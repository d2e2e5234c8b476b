/* A stone. */
#ifndef SNAKE_VIEW_CREATURES_STONE_H
#define SNAKE_VIEW_CREATURES_STONE_H

#include "view/theme.h"

/* Paints it. It reaches less than half its size from its centre each way, and 1 suits a cell. */
void stone_paint(Canvas *canvas, const Theme *theme, Point centre, double size);

#endif
