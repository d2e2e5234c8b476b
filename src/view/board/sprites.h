/* A sprite is something on the board that may look different in the next frame. It has a paint
 * function and a bounding box. So one list serves both to draw the sprites and to find the cells
 * under them. */
#ifndef SNAKE_VIEW_BOARD_SPRITES_H
#define SNAKE_VIEW_BOARD_SPRITES_H

#include "view/board/board_painter.h"

enum { MAX_SPRITES = 135, NOT_STILL = 0 };

/* From the bottom up. */
typedef enum {
    LAYER_LIFE,
    LAYER_GHOST,
    LAYER_BODIES,
    LAYER_FLIES,
    LAYER_HEADS,
    LAYER_ENDING
} Layer;

typedef struct Sprite Sprite;
struct Sprite {
    void (*paint)(const BoardPainter *painter, const Sprite *sprite);
    Box extent;          /* in cells; `paint` stays inside it */
    const void *subject; /* `subject` and `index` are data for `paint` */
    int32_t index;
    int32_t still_look; /* NOT_STILL, or for a sprite that stays in one cell, an id of its look */
    bool is_skipped;    /* it is already on the canvas, so it need not be painted */

    /* sprites_add fills these in. */
    const BoardPainter *painter;
    Layer layer;
};

typedef struct {
    const BoardPainter *painter; /* given to the sprites that are added next */
    Layer layer;                 /* likewise */
    int32_t count;
    Sprite list[MAX_SPRITES];
} Sprites;

/* Sets the layer and the painter of the sprites that are added next. */
void sprites_begin(Sprites *sprites, Layer layer, const BoardPainter *painter);

/* Appends a sprite. */
void sprites_add(Sprites *sprites, Sprite sprite);

/* Paints the sprites of one layer, in the order in which they were added. */
void sprites_paint(const Sprites *sprites, Layer layer);

#endif
