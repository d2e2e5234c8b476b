/* The mark that a pair of flies share, and the gate that a snake passes through once it has eaten
 * one. Marks run from 1 to MAX_FLIES, and each has a shape of its own. */
#ifndef SNAKE_VIEW_ART_PORTAL_H
#define SNAKE_VIEW_ART_PORTAL_H

#include "model/body.h"
#include "view/theme.h"

/* The colour of a mark, which is always a light one. */
Colour portal_colour(int32_t mark);

/* Paints a mark with a dark rim, at most `size` across. */
void portal_paint_mark(Canvas *canvas, const Theme *theme, Point centre, double size, int32_t mark);

/* Whether the body goes into a portal, or comes out of one, in the segment of that age. */
bool portal_has_gate(const Body *body, int32_t age);

/* Paints that segment's gates, if it has any, inside its cell. `opening` runs from 0 to 1. */
void portal_paint_gates(Canvas *canvas, const Theme *theme, const Body *body, int32_t age,
                        double opening);

#endif
