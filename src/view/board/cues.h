/* What the modes draw on the board to say what comes next. They stand still, and are the same in
 * every theme and with reduced motion. */
#ifndef SNAKE_VIEW_BOARD_CUES_H
#define SNAKE_VIEW_BOARD_CUES_H

#include "view/board/sprites.h"

/* Adds the last seconds as a large number, and arrows: where a fly will hop, where a portal ahead
 * lets out, and where a waiting snake can go. */
void cues_add_sprites(const BoardPainter *painter, Sprites *sprites);

#endif
