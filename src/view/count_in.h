/* What lies over the board during a count-in: where each person's snake is, and where to touch. */
#ifndef SNAKE_VIEW_COUNT_IN_H
#define SNAKE_VIEW_COUNT_IN_H

#include "base/language.h"
#include "model/snake_model.h"
#include "view/layout.h"
#include "view/theme.h"

/* Paints a ring round the head of each snake that a person steers. It closes in as `count` falls
 * from 3 to 1. If two people play, each ring bears its player's name. */
void count_in_paint_rings(Canvas *canvas, const Theme *theme, const Layout *layout,
                          const SnakeModel *model, int32_t count, const Language *language);

/* Paints the halves of a touch screen that view/target.h tells apart, if these rules use them. */
void count_in_paint_halves(Canvas *canvas, const Theme *theme, const Layout *layout,
                           const Rules *rules, const Language *language);

#endif
