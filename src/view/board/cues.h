/* Cues are the marks that some modes draw on the board to show what comes next. They do not move,
 * and are the same in every theme and with reduced motion. */
#ifndef SNAKE_VIEW_BOARD_CUES_H
#define SNAKE_VIEW_BOARD_CUES_H

#include "view/board/sprites.h"

/* Adds the last seconds of the clock as a large number. Also adds arrows that show where a fly will
 * hop, where a portal ahead comes out, and where a waiting snake can go. */
void cues_add_sprites(const BoardPainter *painter, Sprites *sprites);

#endif
