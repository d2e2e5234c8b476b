#include "view/plain_board.h"

#include "view/shapes.h"

void plain_board_mark(const Stage *stage, Damage *damage) {
    const SnakeModel *model = stage->model;
    damage_add(damage, snake_model_head(model));
    for (int32_t i = 0; i < model->swarm.count; i++) {
        damage_add(damage, model->swarm.flies[i].cell);
    }
}

static void paint_head(const Stage *stage, Segment head) {
    const TurnQueue *turns = &stage->model->turns;
    double radii[4] = {0};
    radii[head.heading] = radii[direction_clockwise(head.heading)] = 0.5;
    path_box_with_corners(stage->canvas, cell_box(head.cell), radii);
    canvas_fill(stage->canvas, stage->theme->head);

    Point brow = point_along(cell_centre(head.cell), point_toward(head.heading), 0.12);
    if (turns->count > 0) {
        brow = point_along(brow, point_toward(turns->turns[0]), 0.08);
    }
    Point side = point_toward(direction_clockwise(head.heading));
    path_circle(stage->canvas, point_along(brow, side, 0.2), 0.1);
    path_circle(stage->canvas, point_along(brow, side, -0.2), 0.1);
    canvas_fill(stage->canvas, stage->theme->ground);
}

void plain_board_paint_cell(const Stage *stage, Cell cell) {
    const SnakeModel *model = stage->model;
    Content content = board_at(&model->board, cell);
    if (content == CONTENT_FLY) {
        canvas_fill_box(stage->canvas, cell_box(cell), stage->theme->fly);
    } else if (cell_equals(cell, snake_model_head(model))) {
        paint_head(stage, body_segment(&model->body, 0));
    } else if (content == CONTENT_SNAKE) {
        canvas_fill_box(stage->canvas, cell_box(cell), stage->theme->body);
    }
}
