/* The three large stars that lead a garden's result. */
#ifndef SNAKE_VIEW_PANELS_STAR_ROW_H
#define SNAKE_VIEW_PANELS_STAR_ROW_H

#include "view/theme.h"

/* A time, in seconds, at which every star has arrived. */
enum { STARS_AT_REST = 2 };

/* Paints them as they are this many seconds after the result came up. Each star that was earned
 * arrives with its note of the sound. */
void star_row_paint(Canvas *canvas, const Theme *theme, int32_t earned, Box box, double time);

#endif
