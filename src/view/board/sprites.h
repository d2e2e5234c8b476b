/* The things on the board that may look different in the next picture. Each says how to paint it
 * and where, so the one list serves both to draw them and to know which cells they cover. */
#ifndef SNAKE_VIEW_BOARD_SPRITES_H
#define SNAKE_VIEW_BOARD_SPRITES_H

#include "view/board/board_painter.h"

enum { MAX_SPRITES = 132, NOT_STILL = 0 };

typedef struct Sprite Sprite;
struct Sprite {
    void (*paint)(const BoardPainter *painter, const Sprite *sprite);
    Box extent;          /* in cells; `paint` stays inside it */
    const void *subject; /* for `paint`, as is `index` */
    int32_t index;
    int32_t still_look; /* NOT_STILL; or, if it keeps to one cell, a number for how it looks */
    bool is_skipped;    /* it is on the canvas already */
    const BoardPainter *painter; /* sprites_add fills it in */
};

/* In the order of painting. */
typedef struct {
    const BoardPainter *painter; /* of the sprites that are added next */
    int32_t count;
    Sprite list[MAX_SPRITES];
} Sprites;

/* Appends a sprite. */
void sprites_add(Sprites *sprites, Sprite sprite);

/* Paints those from place `first` to just before `end`. */
void sprites_paint(const Sprites *sprites, int32_t first, int32_t end);

#endif
