/* A panel of kind PANEL_HINT: one line and a few buttons. It shares the bar with the score, so that
 * it hides nothing of the board. Its last button stands where the pause button does. */
#ifndef SNAKE_VIEW_BAR_HINT_H
#define SNAKE_VIEW_BAR_HINT_H

#include "view/bar/bar_parts.h"
#include "view/panels/panel_painter.h"

/* Lays the hint out. */
PanelLayout hint_layout(const Panel *panel, Canvas *canvas, const Layout *layout);

/* Paints it with the score, covering layout->bar and nothing else. */
void hint_paint(const PanelPainter *painter, const ScoreBar *bar, const Layout *layout);

#endif
