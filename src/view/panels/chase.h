/* The score dialog's animation: a snake that circles a patch of ground after a fly. */
#ifndef SNAKE_VIEW_PANELS_CHASE_H
#define SNAKE_VIEW_PANELS_CHASE_H

#include "view/theme.h"

/* Paints the player's snake as it is after `time` seconds. */
void chase_paint(Canvas *canvas, const Theme *theme, int player, Box box, double time,
                 bool has_confetti);

#endif
