#include "view/board/sprites.h"

#include <assert.h>

void sprites_begin(Sprites *sprites, Layer layer, const BoardPainter *painter) {
    sprites->layer = layer;
    sprites->painter = painter;
}

void sprites_add(Sprites *sprites, Sprite sprite) {
    assert(sprites->count < MAX_SPRITES);
    sprite.painter = sprites->painter;
    sprite.layer = sprites->layer;
    sprites->list[sprites->count++] = sprite;
}

void sprites_paint(const Sprites *sprites, Layer layer) {
    for (int32_t i = 0; i < sprites->count; i++) {
        const Sprite *sprite = &sprites->list[i];
        if (sprite->layer == layer && !sprite->is_skipped) {
            sprite->paint(sprite->painter, sprite);
        }
    }
}
