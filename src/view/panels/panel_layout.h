/* Where a panel and its items go, and what a click lands on. Where room is short a panel first
 * gives up its spacing, and only then shrinks its buttons. */
#ifndef SNAKE_VIEW_PANELS_PANEL_LAYOUT_H
#define SNAKE_VIEW_PANELS_PANEL_LAYOUT_H

#include "model/snake_model.h"
#include "view/canvas.h"
#include "view/layout.h"
#include "view/panels/panel.h"

enum { NOTICE_TEXT_SIZE = 14, NOTICE_PADDING = 8 };

/* `card` is in real pixels. The rest is in units of `scale`, from the card's top left. */
typedef struct {
    Box card;
    double scale;
    double padding;
    Box notice;
    Box items[MAX_ITEMS];
} PanelLayout;

typedef struct {
    int32_t item; /* or NO_ITEM */
    int32_t step; /* -1 or +1 on a chooser's arrow, otherwise 0 */
} PanelHit;

/* Lays a panel out in the middle of the window. */
PanelLayout panel_layout_compute(const Panel *panel, Canvas *canvas, const Layout *layout);

/* Fits a panel's card into `room`, with its middle as near to `wish` as it can be. */
PanelLayout panel_layout_fit(const Panel *panel, Canvas *canvas, double unit, Box room, Point wish);

/* A chooser's lowering (-1) or raising (+1) arrow, or its value (0), given its box. */
Box panel_layout_chooser_part(Box chooser, int32_t step);

/* The real pixels that a box of the panel touches. */
Box panel_layout_pixels(const PanelLayout *layout, Box box);

/* The active item at a pixel. */
PanelHit panel_layout_hit(const PanelLayout *layout, const Panel *panel, Point point);

#endif
