/* The classic theme's snake and flies: one square a cell, and a rounded head with two eye dots. */
#ifndef SNAKE_VIEW_PLAIN_BOARD_H
#define SNAKE_VIEW_PLAIN_BOARD_H

#include "view/damage.h"
#include "view/stage.h"

/* Lists the cells that may look different in the next picture: the head's and the flies'. */
void plain_board_mark(const Stage *stage, Damage *damage);

/* Paints whatever is in one cell, and nothing outside it. */
void plain_board_paint_cell(const Stage *stage, Cell cell);

#endif
