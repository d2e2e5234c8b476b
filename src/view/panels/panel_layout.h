/* Places a panel and its items, and finds which item a click hits. When room is short, a panel
 * first reduces its spacing and then scrolls. Its text keeps its size. */
#ifndef SNAKE_VIEW_PANELS_PANEL_LAYOUT_H
#define SNAKE_VIEW_PANELS_PANEL_LAYOUT_H

#include "model/snake_model.h"
#include "view/canvas.h"
#include "view/layout.h"
#include "view/lettering.h"
#include "view/panels/panel.h"

enum { NOTICE_PADDING = 8, SCROLL_GUTTER = 10, NARROWEST_CARD = 280 };
enum { MAP_MARGIN = 10 };

/* `card` is in real pixels. The other boxes are in units of `scale` pixels, measured from the
 * card's top left. A right-to-left panel is laid out like any other, and is mirrored when
 * painted. */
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

/* Lays out a panel in the centre of the area that the bar leaves free. */
PanelLayout panel_layout_compute(const Panel *panel, Canvas *canvas, const Layout *layout);

/* Fits a panel's card into `room`, with its centre as near to `wish` as possible. */
PanelLayout panel_layout_fit(const Panel *panel, Canvas *canvas, double unit, Box room, Point wish);

/* Divides `row` among the items of the row that begins at `start`. They share it equally if their
 * labels fit. Otherwise each gets what it needs. If that is too much, all labels shrink alike. */
void panel_layout_share_row(const Panel *panel, int32_t start, Canvas *canvas, Box row, Box *boxes);

/* Scrolls to the given offset, or as near to it as the contents allow. */
void panel_layout_scroll_to(PanelLayout *layout, double scroll);

/* Scrolls just far enough to show the whole item. */
void panel_layout_reveal(PanelLayout *layout, int32_t item);

/* The font size of a text item. */
double panel_layout_text_size(ItemKind kind);

/* The part of a text item's box that holds the text. */
Box panel_layout_words(const Panel *panel, ItemKind kind, Box box);

/* The box of one part of a chooser: the arrow that lowers (-1), the arrow that raises (+1), or the
 * value (0). */
Box panel_layout_chooser_part(const PanelItem *chooser, Box row, int32_t step);

/* Where a chooser's label goes in its row. */
Box panel_layout_chooser_label(const PanelItem *chooser, Box row);

/* Converts a box from the panel's units to real pixels. */
Box panel_layout_pixels(const PanelLayout *layout, Box box);

/* Converts a point from real pixels to the panel's units. */
Point panel_layout_point(const PanelLayout *layout, Point pixel);

/* The area of the card in which its contents are visible, in real pixels. */
Box panel_layout_opening(const PanelLayout *layout);

/* The active item at a pixel. */
PanelHit panel_layout_hit(const PanelLayout *layout, const Panel *panel, Point point);

#endif
