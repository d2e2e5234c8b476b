/* A scenery's little life, such as ripples or fireflies. It follows the game's time, so it stands
 * still while the game waits. */
#ifndef SNAKE_VIEW_BOARD_LIFE_H
#define SNAKE_VIEW_BOARD_LIFE_H

#include "view/board/sprites.h"

/* Adds whatever is alive at the moment, if the board has a scenery. */
void life_add_sprites(const BoardPainter *painter, Sprites *sprites);

#endif
