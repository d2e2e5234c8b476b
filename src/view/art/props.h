/* Small things that the board and the menus both draw: a stone, an arrow, a star, a padlock and
 * confetti. */
#ifndef SNAKE_VIEW_ART_PROPS_H
#define SNAKE_VIEW_ART_PROPS_H

#include "view/theme.h"

/* Paints a stone. It reaches less than half its size from its centre each way, and 1 suits a cell.
 */
void stone_paint(Canvas *canvas, const Theme *theme, Point centre, double size);

/* Paints an arrow, which shows where a fly will hop or the snake can go. It is sized like a stone.
 */
void arrow_paint(Canvas *canvas, const Theme *theme, Point centre, double size, Direction way);

/* Paints a star that is won, or with a `share` of 0 a faint one that is not. In between, its gold
 * has shrunk to that share. */
void star_paint(Canvas *canvas, const Theme *theme, Point centre, double radius, double share,
                Colour ink);

/* Paints a padlock on a disc of that radius. */
void padlock_paint(Canvas *canvas, const Theme *theme, Point centre, double radius);

/* Paints that many falling stars, each half a unit across, in an area of this size about the
 * origin. Some have the colour of the player's snake. */
void confetti_paint(Canvas *canvas, const Theme *theme, int player, Point size, int count,
                    double time);

#endif
