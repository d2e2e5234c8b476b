/* A snake's body as a shaded ribbon along a line of ribs. The board, the score dialog and the icon
 * all draw their snakes with it. */
#ifndef SNAKE_VIEW_ART_RIBBON_H
#define SNAKE_VIEW_ART_RIBBON_H

#include "view/theme.h"

enum { MAX_RIBS = 100, TAPER_CELLS = 3 };

/* A cross-section of the body, in cells. */
typedef struct {
    Point centre;
    Point forward; /* of length 1 */
    double radius;
} Rib;

/* Ribs run from tail to head. */
typedef struct {
    bool starts_at_tip;
    bool is_flat; /* too small for shading */
    int32_t count;
    Rib ribs[MAX_RIBS];
} Ribbon;

/* The body's radius at a distance from the tip of the tail, for a snake of that length. */
double ribbon_radius(double from_tip, double length);

/* Appends a rib. */
void ribbon_add(Ribbon *ribbon, Rib rib);

/* Paints the ribbon. The shading is offset only sideways, along each rib. So two ribbons that share
 * a rib join without a seam, and a ribbon of ordinary radius stays inside its cells. */
void ribbon_paint(Canvas *canvas, const SnakeColours *colours, const Ribbon *ribbon);

enum { NECK_SPOTS = 6 };

/* How far behind the head's centre a spot on the neck lies. */
double ribbon_spot_distance(int spot);

/* Adds a spot to the path, given the rib that it lies on. */
void ribbon_path_spot(Canvas *canvas, Marking marking, int spot, Rib rib);

#endif
