/* The strip under a replay: two buttons that step, a bar to drag, and the time. */
#ifndef SNAKE_VIEW_BAR_TIMELINE_H
#define SNAKE_VIEW_BAR_TIMELINE_H

#include "view/layout.h"
#include "view/theme.h"

/* A place on it. */
typedef struct {
    int32_t step; /* -1 or +1 on a button, otherwise 0 */
    double share; /* of the replay, at the nearest point of the bar */
} TimelineHit;

/* Paints it at that frame of a replay of so many, covering layout->foot and nothing else. */
void timeline_paint(Canvas *canvas, const Theme *theme, const Layout *layout, int32_t frame,
                    int32_t frames);

/* The pixels of the button that steps back (-1) or on (+1), or of the bar (0). */
Box timeline_part(const Layout *layout, int32_t step);

/* What lies straight above or below a pixel. */
TimelineHit timeline_hit(const Layout *layout, Point point);

#endif
