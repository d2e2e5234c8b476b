/* A scenery's small animations, such as ripples or fireflies. They follow the game's clock, so they
 * stop while the game waits. */
#ifndef SNAKE_VIEW_BOARD_LIFE_H
#define SNAKE_VIEW_BOARD_LIFE_H

#include "view/board/sprites.h"

/* Adds the current animations, if the board has a scenery. */
void life_add_sprites(const BoardPainter *painter, Sprites *sprites);

#endif
