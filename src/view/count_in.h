/* The count-in's mark on the board: a thin ring that closes in on the head, and hides nothing. */
#ifndef SNAKE_VIEW_COUNT_IN_H
#define SNAKE_VIEW_COUNT_IN_H

#include "model/serpent.h"
#include "view/layout.h"
#include "view/theme.h"

/* Paints the ring for a count of 3, 2 or 1. */
void count_in_paint(Canvas *canvas, const Theme *theme, const Layout *layout, const Serpent *snake,
                    int32_t count);

#endif
