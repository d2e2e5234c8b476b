/* The gates where the body goes into a portal and comes out. Each lies inside its
 * segment's cell. */
#ifndef SNAKE_VIEW_BOARD_GATES_H
#define SNAKE_VIEW_BOARD_GATES_H

#include "view/board/board_painter.h"

/* Whether the segment of that age has a gate, before it or behind it. */
bool gates_touch(const Body *body, int32_t age);

/* Paints that segment's gates, if any. `opening` runs from 0 to 1. */
void gates_paint(const BoardPainter *painter, int32_t age, double opening);

#endif
