/* The three large stars at the top of a garden's result. */
#ifndef SNAKE_VIEW_PANELS_STAR_ROW_H
#define SNAKE_VIEW_PANELS_STAR_ROW_H

#include "view/theme.h"

/* After this many seconds, every star has finished appearing. */
enum { STARS_AT_REST = 2 };

/* Paints the stars as they are `time` seconds after the result opened. The earned stars appear one
 * by one, in time with the notes of the sound. */
void star_row_paint(Canvas *canvas, const Theme *theme, int32_t earned, Box box, double time);

#endif
