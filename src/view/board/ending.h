/* How the board looks as a game ends: a jolt, and a mark on the fatal cell. */
#ifndef SNAKE_VIEW_BOARD_ENDING_H
#define SNAKE_VIEW_BOARD_ENDING_H

#include "view/board/board_painter.h"

/* How long the ending stays in full view, in microseconds. */
enum { ENDING_DURATION = 800000 };

/* How far the board is shaken from its place, as a share of the margin. */
Point ending_shake(const BoardPainter *painter);

/* Marks the fatal cell, which may lie just off the board, or celebrates a glad ending. */
void ending_paint(const BoardPainter *painter);

#endif
