/* The strip under a replay: two step buttons, a track to drag along, and the time. */
#ifndef SNAKE_VIEW_BAR_TIMELINE_H
#define SNAKE_VIEW_BAR_TIMELINE_H

#include "view/layout.h"
#include "view/theme.h"

/* The part of the timeline that a pointer is on. */
typedef struct {
    int32_t step; /* -1 or +1 on a button, otherwise 0 */
    double share; /* the nearest position on the track, from 0 to 1 */
} TimelineHit;

/* Paints the timeline at `frame` of a replay that is `frames` long. It covers layout->foot and
 * nothing else. */
void timeline_paint(Canvas *canvas, const Theme *theme, const Layout *layout, int32_t frame,
                    int32_t frames);

/* The pixels of the step-back button (-1), the step-forward button (+1) or the track (0). */
Box timeline_part(const Layout *layout, int32_t step);

/* Finds the part of the timeline at a pixel. Only the pixel's x matters. */
TimelineHit timeline_hit(const Layout *layout, Point point);

#endif
