/* What never moves: the lawn, the maze's walls and the board's edge. */
#ifndef SNAKE_VIEW_GROUND_H
#define SNAKE_VIEW_GROUND_H

#include "view/layout.h"
#include "view/stage.h"

/* Paints one cell, and nothing outside it. */
void ground_paint_cell(const Stage *stage, Cell cell);

/* Paints every cell, as ground_paint_cell would but faster. */
void ground_paint_all(const Stage *stage);

/* Paints the edge around the board, in pixels: unbroken where it is solid, dotted where it wraps.
 */
void ground_paint_edge(const Stage *stage, const Layout *layout);

#endif
