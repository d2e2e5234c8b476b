/* The mark that a pair of flies share, and the gate that a snake passes through once it has eaten
 * one. Marks run from 1 to MAX_FLIES, and each has a shape of its own. */
#ifndef SNAKE_VIEW_CREATURES_PORTAL_H
#define SNAKE_VIEW_CREATURES_PORTAL_H

#include "view/theme.h"

/* The colour that goes with a mark. It is a light one. */
Colour portal_colour(int32_t mark);

/* Paints a mark on a dark badge that is `size` across. */
void portal_paint_mark(Canvas *canvas, const Theme *theme, Point centre, double size, int32_t mark);

/* Paints a gate inside a cell, along its edge on one side. `opening` runs from 0 to 1. */
void portal_paint_gate(Canvas *canvas, const Theme *theme, Cell cell, Direction side, int32_t mark,
                       double opening);

#endif
