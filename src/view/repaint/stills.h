/* The sprites that lie still in a cell, as a fly mostly does. They need painting only when their
 * look changes or something passes over them. */
#ifndef SNAKE_VIEW_REPAINT_STILLS_H
#define SNAKE_VIEW_REPAINT_STILLS_H

#include "view/board/sprites.h"
#include "view/repaint/damage.h"

typedef struct {
    uint16_t cell; /* by cell_index */
    int32_t look;
} Still;

typedef struct {
    int32_t count;
    Still list[MAX_SPRITES];
} Stills;

/* Replaces the last picture's with those among these sprites, and damages the cells that differ. */
void stills_update(Stills *stills, const Sprites *sprites, Damage *damage);

/* Marks the still sprites whose cells are not damaged, which are on the canvas already. */
void stills_skip_undamaged(Sprites *sprites, const Damage *damage);

#endif
