/* Small things that the board and the menus both draw: a stone, an arrow, a star, a padlock and
 * confetti. */
#ifndef SNAKE_VIEW_ART_PROPS_H
#define SNAKE_VIEW_ART_PROPS_H

#include "view/theme.h"

/* Paints a stone. A size of 1 fits inside a cell. */
void stone_paint(Canvas *canvas, const Theme *theme, Point centre, double size);

/* Paints an arrow that shows where a fly will hop or the snake can go. A size of 1 fits a cell. */
void arrow_paint(Canvas *canvas, const Theme *theme, Point centre, double size, Direction way);

/* Paints a gold star if it has been won, and otherwise a faint one. */
void star_paint(Canvas *canvas, const Theme *theme, Point centre, double radius, bool is_won,
                Colour ink);

/* Paints a padlock on a disc of that radius. */
void padlock_paint(Canvas *canvas, const Theme *theme, Point centre, double radius);

/* Paints `count` falling stars, each half a unit across, in an area of this size centred on the
 * origin. Some have the colour of the player's snake. */
void confetti_paint(Canvas *canvas, const Theme *theme, int player, Point size, int count,
                    double time);

#endif
