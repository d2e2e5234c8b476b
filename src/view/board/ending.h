/* How the board looks when a game ends: it shakes, and the cell of the crash is marked. */
#ifndef SNAKE_VIEW_BOARD_ENDING_H
#define SNAKE_VIEW_BOARD_ENDING_H

#include "view/board/sprites.h"

/* How long the ending stays in full view, in microseconds. */
enum { ENDING_DURATION = 800000 };

/* How far the board is shaken from its place, as a share of the margin. */
Point ending_shake(const BoardPainter *painter);

/* Once the game is over, adds a mark on the cell of a crash, or stars for a happy ending. Either
 * may lie off the board. */
void ending_add_sprites(const BoardPainter *painter, Sprites *sprites);

#endif
