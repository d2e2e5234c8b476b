/* Renders the same frame as snake_view_draw, by painting only what has changed since the last
 * frame. This is only an optimisation. Without it the game would look the same and use more CPU.
 *
 * The two are equal pixel for pixel because a cell is always repainted whole, with everything in
 * it. Every cell that is under a moving sprite, in this frame or the last, is repainted. A still
 * sprite is treated as part of its cell. */
#ifndef SNAKE_VIEW_REPAINT_REPAINTER_H
#define SNAKE_VIEW_REPAINT_REPAINTER_H

#include "view/repaint/damage.h"
#include "view/repaint/patches.h"
#include "view/snake_view.h"

/* Starts as all zeroes. It is too large for the stack. */
typedef struct {
    bool has_picture; /* the canvas still holds what the fields below describe */
    Scene scene;      /* its panel and note, if any, point to the copies below */
    Panel panel;
    Panel note;
    ScoreBar bar;
    Box board_place;
    double board_time;
    double scroll;
    uint32_t jumps;
    int32_t ghost_frame;
    double ghost_presence;

    bool has_news; /* the model has sent an event since the last paint */
    Damage damage;
    Stills stills;
} Repainter;

/* Starts afresh for another game, and returns the observer to add to its model. */
Observer repainter_watch(Repainter *repainter);

/* Makes the next frame a full repaint, as when the canvas has lost its pixels. */
void repainter_forget(Repainter *repainter);

/* Brings the canvas up to date, and returns what changed on it. */
Patches repainter_paint(Repainter *repainter, SnakeView *view, Canvas *canvas, const Scene *scene);

#endif
