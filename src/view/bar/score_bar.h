/* The bar above the board: score, length, best score, and a button for the mouse. */
#ifndef SNAKE_VIEW_BAR_SCORE_BAR_H
#define SNAKE_VIEW_BAR_SCORE_BAR_H

#include "view/bar/bar_parts.h"

/* Collects what the bar shows from the model and the status. */
ScoreBar score_bar_of(const SnakeModel *model, BarStatus status);

/* Whether the two bars look the same. */
bool score_bar_equals(const ScoreBar *a, const ScoreBar *b);

/* Paints the bar, covering layout->bar and nothing else. */
void score_bar_paint(const ScoreBar *bar, Canvas *canvas, const Theme *theme, const Layout *layout);

/* The pixels of the button in the corner (0), or of the one beside it (1). */
Box score_bar_button_pixels(const Layout *layout, int from_right);

/* The button at a pixel, or ICON_NONE. */
Icon score_bar_hit(const BarStatus *status, const Layout *layout, Point point);

#endif
