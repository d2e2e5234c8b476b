/* Where the maze editor's panel goes. It fills the window. Its tools lie under the drawing in a
 * tall window and beside it in a wide one, and the drawing takes all the room that they leave. In a
 * very small window it scrolls. */
#ifndef SNAKE_VIEW_EDITOR_EDITOR_LAYOUT_H
#define SNAKE_VIEW_EDITOR_EDITOR_LAYOUT_H

#include "view/panels/panel_layout.h"

/* Lays out a panel of the kind PANEL_EDITOR. */
PanelLayout editor_layout(const Panel *panel, Canvas *canvas, const Layout *layout);

/* The real pixels in which that panel's drawing is shown. */
Box editor_layout_room(const PanelLayout *layout);

#endif
