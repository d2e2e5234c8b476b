/* The line that the gliding snake follows through its cells. A place on it is a distance in cells
 * behind the middle of the head's cell, so the middle of each segment lies at its age. */
#ifndef SNAKE_VIEW_BOARD_SPINE_H
#define SNAKE_VIEW_BOARD_SPINE_H

#include "view/board/board_painter.h"
#include "view/creatures/ribbon.h"

typedef struct {
    const Body *body;
    double head;  /* where the middle of the head is drawn */
    double neck;  /* where the body begins */
    double tip;   /* where the tail ends */
    double lump;  /* where the latest fly is being swallowed */
    double bulge; /* how much thicker the body is there */
} Spine;

/* The spine for a picture. The latest fly was eaten `moves_since_meal` moves ago. */
Spine spine_of(const BoardPainter *painter, int32_t moves_since_meal);

/* The rib at a place between head and tip. */
Rib spine_rib(const Spine *spine, double place);

/* As spine_rib, for a place in the cell of that age or on its edge. */
Rib spine_rib_in_cell(const Spine *spine, int32_t age, double place);

/* Appends the ribs that lie in the cell of that age. A bend gets `bend_steps` of them. */
void spine_add_cell(const Spine *spine, int32_t age, int32_t bend_steps, Ribbon *ribbon);

#endif
