#include "view/ending.h"

#include "view/shapes.h"

static const double SHAKE_SECONDS = 0.3;

static bool has_crashed(const SnakeModel *model) {
    return model->state == STATE_HIT_WALL || model->state == STATE_HIT_SELF;
}

static bool is_lively(const Stage *stage) {
    return !stage->is_calm && !stage->theme->is_plain;
}

Point ending_shake(const Stage *stage) {
    if (!has_crashed(stage->model) || !is_lively(stage) || stage->since_end >= SHAKE_SECONDS) {
        return (Point){0, 0};
    }
    double strength = 0.3 * (1 - stage->since_end / SHAKE_SECONDS) * cos(stage->since_end * 65);
    return point_along((Point){0, 0}, point_toward(stage->model->turns.heading), strength);
}

static void mark_fatal_cell(const Stage *stage) {
    Box box = box_inset(cell_box(stage->model->final_cell), (1 - stage->zoom) / 2);
    const Maze *maze = &stage->model->rules.maze;
    /* Off the board, there is room only for a strip of it. */
    box = box_intersection(box, box_inset((Box){0, 0, maze->width, maze->height}, -stage->margin));
    double side = fmin(box.width, box.height);
    double radius = (stage->theme->is_plain ? 0.08 : 0.25) * side;
    fill_rounded_box(stage->canvas, box, radius, colour_faded(stage->theme->danger, 0.65));
    outline_rounded_box(stage->canvas, box, radius, 0.14 * side, stage->theme->danger);
}

static void paint_impact(const Stage *stage) {
    Point back = point_toward(direction_opposite(stage->model->turns.heading));
    Point centre = point_along(cell_centre(stage->model->final_cell), back, 0.42);
    double size = stage->zoom * (0.26 + 0.3 * swell(stage->since_end / 0.3));
    path_star(stage->canvas, centre, size, 0.5, 7, 0.2);
    canvas_fill(stage->canvas, stage->theme->spark);
    path_star(stage->canvas, centre, 0.55 * size, 0.5, 7, 0.2);
    canvas_fill(stage->canvas, 0xFFFFFFFF);
}

/* Stars circle a dazed head, or burst from a winning one. */
static void paint_stars(const Stage *stage, int count, double distance) {
    Point centre = cell_centre(snake_model_head(stage->model));
    double size =
        0.2 * stage->zoom * sqrt(swell(stage->since_end * MICROSECONDS / ENDING_DURATION));
    for (int star = 0; star < count; star++) {
        double angle = 4 * stage->since_end + star * 2 * PI / count;
        path_star(stage->canvas, point_along(centre, point_at_angle(angle), distance * stage->zoom),
                  size, 0.45, 5, angle);
    }
    canvas_fill(stage->canvas, stage->theme->spark);
}

void ending_paint(const Stage *stage) {
    if (has_crashed(stage->model)) {
        mark_fatal_cell(stage);
    }
    if (has_crashed(stage->model) && is_lively(stage)) {
        paint_impact(stage);
        paint_stars(stage, 3, 0.8);
    } else if (is_lively(stage)) {
        paint_stars(stage, 12, 0.6 + 2 * ease_out(stage->since_end));
    }
}
