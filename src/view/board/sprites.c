#include "view/board/sprites.h"

#include <assert.h>

void sprites_add(Sprites *sprites, Sprite sprite) {
    assert(sprites->count < MAX_SPRITES);
    sprite.painter = sprites->painter;
    sprites->list[sprites->count++] = sprite;
}

void sprites_paint(const Sprites *sprites, int32_t first, int32_t end) {
    const BoardPainter *painter = sprites->painter;
    const Maze *maze = &painter->model->rules.maze;
    canvas_save(painter->canvas);
    canvas_clip(painter->canvas, (Box){0, 0, maze->width, maze->height});
    for (int32_t i = first; i < end; i++) {
        sprites->list[i].paint(sprites->list[i].painter, &sprites->list[i]);
    }
    canvas_restore(painter->canvas);
}
