/* The view of the maze editor. It draws a Drawing and says which cell is at a pixel. It only reads
 * its model, and keeps no state. */
#ifndef SNAKE_VIEW_EDITOR_DRAWING_VIEW_H
#define SNAKE_VIEW_EDITOR_DRAWING_VIEW_H

#include "drawing/drawing.h"
#include "view/theme.h"

/* What the controller wants shown. */
typedef struct {
    const Drawing *drawing; /* NULL if there is none */
    uint32_t revision;      /* changes whenever the drawing does */
    int32_t zoom;           /* 1 shows the whole board, and 2 makes its cells twice as large */
    Cell camera;            /* a cell that is in view at any zoom */
    Cell cursor;
    bool shows_cursor;
} DrawingScene;

/* Whether the two scenes look the same. */
bool drawing_scene_equals(const DrawingScene *a, const DrawingScene *b);

/* Draws the scene in `room`, which is in real pixels. */
void drawing_view_draw(Canvas *canvas, const Theme *theme, const DrawingScene *scene, Box room);

/* The cell at a pixel of `room`. The cell may be outside the board. */
Cell drawing_view_cell_at(const DrawingScene *scene, Box room, Point point);

#endif
