#include "view/board/sprites.h"

#include <assert.h>

void sprites_add(Sprites *sprites, Sprite sprite) {
    assert(sprites->count < MAX_SPRITES);
    sprite.painter = sprites->painter;
    sprites->list[sprites->count++] = sprite;
}

void sprites_paint(const Sprites *sprites, int32_t first, int32_t end) {
    for (int32_t i = first; i < end; i++) {
        const Sprite *sprite = &sprites->list[i];
        if (!sprite->is_skipped) {
            sprite->paint(sprite->painter, sprite);
        }
    }
}
