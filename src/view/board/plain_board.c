#include "view/board/plain_board.h"

#include "view/shapes.h"

static void paint_head(const BoardPainter *painter, const Sprite *sprite) {
    Segment head = body_segment(&painter->snake->body, 0);
    const TurnQueue *turns = &painter->snake->turns;
    double radii[4] = {0};
    radii[head.heading] = radii[direction_clockwise(head.heading)] = 0.5;
    path_box_with_corners(painter->canvas, sprite->extent, radii);
    canvas_fill(painter->canvas, painter->theme->head);

    Point brow = point_along(cell_centre(head.cell), point_toward(head.heading), 0.12);
    if (turns->count > 0) {
        brow = point_along(brow, point_toward(turns->turns[0]), 0.08);
    }
    Point side = point_toward(direction_clockwise(head.heading));
    path_circle(painter->canvas, point_along(brow, side, 0.2), 0.1);
    path_circle(painter->canvas, point_along(brow, side, -0.2), 0.1);
    canvas_fill(painter->canvas, painter->theme->ground);
}

static void paint_fly(const BoardPainter *painter, const Sprite *sprite) {
    canvas_fill_box(painter->canvas, sprite->extent, painter->theme->fly);
}

void plain_board_add_sprites(const BoardPainter *painter, Sprites *sprites) {
    const Swarm *swarm = &painter->model->swarm;
    for (int32_t i = 0; i < swarm->count; i++) {
        sprites_add(sprites, (Sprite){paint_fly, cell_box(swarm->flies[i].cell)});
    }
    sprites_add(sprites, (Sprite){paint_head, cell_box(serpent_head(painter->snake))});
}

void plain_board_paint_body(const BoardPainter *painter, int32_t age) {
    if (age > 0) {
        Cell cell = body_segment(&painter->snake->body, age).cell;
        canvas_fill_box(painter->canvas, cell_box(cell), painter->theme->body);
    }
}
