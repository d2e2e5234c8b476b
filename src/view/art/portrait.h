/* A whole snake that has raised its head to face the player. */
#ifndef SNAKE_VIEW_ART_PORTRAIT_H
#define SNAKE_VIEW_ART_PORTRAIT_H

#include "view/art/head.h"

/* Paints the snake around `centre`. The picture is 5 times `size` wide and 3.4 times `size`
 * high. */
void portrait_paint(Canvas *canvas, const SnakeColours *colours, Point centre, double size,
                    Eyes eyes);

#endif
