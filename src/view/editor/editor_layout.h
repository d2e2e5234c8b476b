/* The layout of the maze editor's panel, which fills the window. The tools are below the drawing in
 * a tall window and beside it in a wide one. The drawing takes the remaining room. In a very small
 * window the panel scrolls. */
#ifndef SNAKE_VIEW_EDITOR_EDITOR_LAYOUT_H
#define SNAKE_VIEW_EDITOR_EDITOR_LAYOUT_H

#include "view/panels/panel_layout.h"

/* Lays out a panel of the kind PANEL_EDITOR. */
PanelLayout editor_layout(const Panel *panel, Canvas *canvas, const Layout *layout);

/* The area in which the drawing is shown, in real pixels. */
Box editor_layout_room(const PanelLayout *layout);

#endif
