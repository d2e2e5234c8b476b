/* Paints a scenery over a board, one cell at a time: the ground, the props that lie on it, and the
 * walls. It works in real pixels and in cells as they are shown, so that everything stands upright
 * on a turned board. */
#ifndef SNAKE_VIEW_SCENERY_TERRAIN_H
#define SNAKE_VIEW_SCENERY_TERRAIN_H

#include "model/maze.h"
#include "view/scenery/scenery.h"

typedef struct {
    Canvas *canvas;
    const Scenery *scenery;
    const Maze *maze;
    bool is_turned; /* a quarter turn clockwise */
    Box board;      /* in whole pixels */
    double cell;    /* likewise */
} Terrain;

/* Paints one of the maze's cells, and nothing outside it. */
void terrain_paint_cell(const Terrain *terrain, Cell cell);

#endif
