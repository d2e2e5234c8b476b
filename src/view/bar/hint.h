/* The hint is a panel with one line of text and a few buttons. It shares the bar with the score, so
 * it hides none of the board. Its last button is in the same place as the pause button. */
#ifndef SNAKE_VIEW_BAR_HINT_H
#define SNAKE_VIEW_BAR_HINT_H

#include "view/bar/bar_parts.h"
#include "view/panels/panel_painter.h"

/* Places the hint's text and buttons in the bar. */
PanelLayout hint_layout(const Panel *panel, Canvas *canvas, const Layout *layout);

/* Paints the hint and the score, covering layout->bar and nothing else. */
void hint_paint(const PanelPainter *painter, const ScoreBar *bar, const Layout *layout);

#endif
