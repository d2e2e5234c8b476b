#include "view/board/sprites.h"

#include <assert.h>

void sprites_add(Sprites *sprites, Sprite sprite) {
    assert(sprites->count < MAX_SPRITES);
    sprites->list[sprites->count++] = sprite;
}

void sprites_paint(const Sprites *sprites, const BoardPainter *painter) {
    const Maze *maze = &painter->model->rules.maze;
    canvas_save(painter->canvas);
    canvas_clip(painter->canvas, (Box){0, 0, maze->width, maze->height});
    for (int32_t i = 0; i < sprites->count; i++) {
        sprites->list[i].paint(painter, &sprites->list[i]);
    }
    canvas_restore(painter->canvas);
}
