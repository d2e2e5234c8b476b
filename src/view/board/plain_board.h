/* The classic theme's snake and flies: one square a cell, and a rounded head with two eye dots. */
#ifndef SNAKE_VIEW_BOARD_PLAIN_BOARD_H
#define SNAKE_VIEW_BOARD_PLAIN_BOARD_H

#include "view/board/sprites.h"

/* Adds the flies. */
void plain_board_add_flies(const BoardPainter *painter, Sprites *sprites);

/* Adds the head and the tail. */
void plain_board_add_ends(const BoardPainter *painter, Sprites *sprites);

/* Paints the segment of that age inside its cell, unless it is the head or the tail. */
void plain_board_paint_body(const BoardPainter *painter, int32_t age);

#endif
