/* Where a panel and its items go, and what a click lands on. Where room is short a panel first
 * gives up its spacing, and then scrolls. Its text keeps its size. */
#ifndef SNAKE_VIEW_PANELS_PANEL_LAYOUT_H
#define SNAKE_VIEW_PANELS_PANEL_LAYOUT_H

#include "model/snake_model.h"
#include "view/canvas.h"
#include "view/layout.h"
#include "view/lettering.h"
#include "view/panels/panel.h"

enum { NOTICE_PADDING = 8, SCROLL_GUTTER = 10, NARROWEST_CARD = 280 };
enum { MAP_MARGIN = 10 };

/* `card` is in real pixels. The rest is in units of `scale`, from the card's top left. A panel that
 * reads from right to left is laid out and painted like any other, but in a mirror. */
typedef struct {
    Box card;
    double scale;
    double padding;
    double scroll;      /* how far the boxes below have moved up */
    double most_scroll; /* 0 if all is in view */
    Box notice;
    Box items[MAX_ITEMS];
    bool is_mirrored;
} PanelLayout;

typedef struct {
    int32_t item; /* or NO_ITEM */
    int32_t step; /* -1 or +1 on a chooser's arrow, otherwise 0 */
} PanelHit;

/* How many items of this kind go side by side on a wide panel. */
int32_t panel_layout_columns(Viewport viewport, ItemKind kind);

/* Lays a panel out in the middle of the room that the bar leaves. */
PanelLayout panel_layout_compute(const Panel *panel, Canvas *canvas, const Layout *layout);

/* Fits a panel's card into `room`, with its middle as near to `wish` as it can be. */
PanelLayout panel_layout_fit(const Panel *panel, Canvas *canvas, double unit, Box room, Point wish);

/* Scrolls to that offset, or as near to it as the contents allow. */
void panel_layout_scroll_to(PanelLayout *layout, double scroll);

/* Scrolls as little as it can to show the whole of an item. */
void panel_layout_reveal(PanelLayout *layout, int32_t item);

/* The size of the letters of an item that is only text. */
double panel_layout_text_size(ItemKind kind);

/* Where the words of such an item go, given its box. */
Box panel_layout_words(const Panel *panel, ItemKind kind, Box box);

/* A chooser's lowering (-1) or raising (+1) arrow, or its value (0), given its box. */
Box panel_layout_chooser_part(Box chooser, int32_t step);

/* The real pixels that a box of the panel touches. */
Box panel_layout_pixels(const PanelLayout *layout, Box box);

/* Where a real pixel is among the panel's boxes. */
Point panel_layout_point(const PanelLayout *layout, Point pixel);

/* The real pixels of the card in which its contents are seen. */
Box panel_layout_opening(const PanelLayout *layout);

/* The active item at a pixel. */
PanelHit panel_layout_hit(const PanelLayout *layout, const Panel *panel, Point point);

#endif
