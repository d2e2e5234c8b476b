/* The Classic theme's snake and flies: a square in each cell, and a rounded head with two eyes. */
#ifndef SNAKE_VIEW_BOARD_SQUARES_H
#define SNAKE_VIEW_BOARD_SQUARES_H

#include "view/board/sprites.h"

/* Adds the flies. */
void squares_add_flies(const BoardPainter *painter, Sprites *sprites);

/* Adds the head and the tail. */
void squares_add_ends(const BoardPainter *painter, Sprites *sprites);

/* Paints a segment other than the head as a filled square. */
void squares_paint_segment(const BoardPainter *painter, int32_t age);

#endif
