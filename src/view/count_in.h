/* What is drawn over the board during a count-in, to show each person's snake and where to
 * touch. */
#ifndef SNAKE_VIEW_COUNT_IN_H
#define SNAKE_VIEW_COUNT_IN_H

#include "base/language.h"
#include "model/snake_model.h"
#include "view/layout.h"
#include "view/theme.h"

/* Paints a ring around the head of each snake that a person steers. The ring shrinks as `count`
 * falls from 3 to 1. If two people play, each ring is labelled with its player's name. */
void count_in_paint_rings(Canvas *canvas, const Theme *theme, const Layout *layout,
                          const SnakeModel *model, int32_t count, const Language *language);

/* Shows how a touch screen is divided into halves, for two players or for relative steering. */
void count_in_paint_halves(Canvas *canvas, const Theme *theme, const Layout *layout,
                           const Rules *rules, const Language *language);

#endif
