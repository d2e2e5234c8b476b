/* Paints what never moves: the grass, the maze's walls, stones and the board's edge. In a garden
 * with scenery, scenery/terrain.h paints the grass and the walls instead. */
#ifndef SNAKE_VIEW_BOARD_GROUND_H
#define SNAKE_VIEW_BOARD_GROUND_H

#include "view/board/board_painter.h"

/* Paints one cell, and nothing outside it. */
void ground_paint_cell(const BoardPainter *painter, Cell cell);

/* Paints every cell, as ground_paint_cell would but faster. */
void ground_paint_all(const BoardPainter *painter);

/* Paints the stone that lies on a cell. */
void ground_paint_stone(const BoardPainter *painter, Cell cell);

/* Paints the edge around the board, in pixels: unbroken where it is solid, dotted where
 * it wraps. */
void ground_paint_edge(const BoardPainter *painter, Box board, double margin);

#endif
