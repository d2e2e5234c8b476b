/* The picture on a card: a small scene that shows a mode or a garden. */
#ifndef SNAKE_VIEW_PANELS_CARD_PICTURE_H
#define SNAKE_VIEW_PANELS_CARD_PICTURE_H

#include "view/panels/panel.h"
#include "view/theme.h"

/* Paints the card's picture inside the box. */
void card_picture_paint(Canvas *canvas, const Theme *theme, const Card *card, Box box);

#endif
