/* The score dialog's animation: a snake that circles a patch of lawn after a fly. */
#ifndef SNAKE_VIEW_LAWN_H
#define SNAKE_VIEW_LAWN_H

#include "view/theme.h"

/* Paints the lawn as it is after `time` seconds. */
void lawn_paint(Canvas *canvas, const Theme *theme, Box box, double time, bool has_confetti);

#endif
