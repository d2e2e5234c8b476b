/* Pictures of the days' medals. A medal has its colour, and from one to three dots for players who
 * cannot tell the colours apart. */
#ifndef SNAKE_VIEW_PANELS_MEDALS_H
#define SNAKE_VIEW_PANELS_MEDALS_H

#include "view/panels/panel.h"
#include "view/theme.h"

/* Paints a day's three target scores in a row. The medals that the player has won are filled in. */
void medals_paint_targets(Canvas *canvas, const Theme *theme, const Card *day,
                          const Language *language, Box box);

/* Paints a month's calendar with each day's medal, and a legend below it. */
void medals_paint_month(Canvas *canvas, const Theme *theme, const Month *month,
                        const Language *language, Box box);

#endif
