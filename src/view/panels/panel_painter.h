/* Draws a panel. Its contents, or only its animation, can be repainted without the
 * board beneath. */
#ifndef SNAKE_VIEW_PANELS_PANEL_PAINTER_H
#define SNAKE_VIEW_PANELS_PANEL_PAINTER_H

#include "view/panels/panel_layout.h"
#include "view/theme.h"

typedef struct {
    Canvas *canvas;
    const Theme *theme;
    const Panel *panel;
    const PanelLayout *layout;
    double time; /* seconds since the panel opened */
    bool is_calm;
} PanelPainter;

/* Paints the card with its shadow and its contents, over the board. */
void panel_paint(const PanelPainter *painter);

/* Paints everything on the card. Returns the pixels that it covered. */
Box panel_paint_contents(const PanelPainter *painter);

/* Paints only the chase or the stars. Returns the pixels that it covered, or an empty box if the
 * panel has no animation. */
Box panel_paint_animation(const PanelPainter *painter);

#endif
