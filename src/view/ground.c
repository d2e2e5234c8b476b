#include "view/ground.h"

#include "view/shapes.h"

enum { SMALLEST_DETAILED_CELL = 12, SMALLEST_CHEQUER = 8 };

static bool is_alternate(const Stage *stage, Cell cell) {
    /* Tiny squares would shimmer, so there a square spans several cells. */
    int32_t span = stage->cell_pixels < SMALLEST_CHEQUER ? 5 : 1;
    return (cell.x / span + cell.y / span) % 2 != 0;
}

static void paint_tuft(const Stage *stage, Cell cell) {
    Random random = random_start(cell_index(cell), 0);
    if (random_between(&random, 0, 15) != 0) {
        return;
    }
    Point root = {cell.x + random_between(&random, 30, 70) / 100.0, cell.y + 0.7};
    for (int blade = -1; blade <= 1; blade++) {
        Point foot = {root.x + blade * 0.08, root.y};
        canvas_move_to(stage->canvas, (Point){foot.x - 0.04, foot.y});
        canvas_line_to(stage->canvas,
                       (Point){foot.x + blade * 0.11, foot.y - (blade == 0 ? 0.32 : 0.22)});
        canvas_line_to(stage->canvas, (Point){foot.x + 0.04, foot.y});
    }
    canvas_fill(stage->canvas, stage->theme->tuft);
}

/* A hedge is rounded wherever it has no neighbour, and shows its dark side at the bottom. */
static void paint_hedge(const Stage *stage, Cell cell) {
    bool is_open[DIRECTION_COUNT];
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        Cell next = cell_step(cell, (Direction)way);
        const Maze *maze = &stage->model->rules.maze;
        is_open[way] = maze_contains(maze, next) && !maze_is_wall(maze, next);
    }
    double radii[4];
    for (int corner = 0; corner < 4; corner++) {
        radii[corner] = is_open[corner] && is_open[(corner + 3) % 4] ? 0.3 : 0;
    }
    Box box = cell_box(cell);
    path_box_with_corners(stage->canvas, box, radii);
    canvas_fill(stage->canvas, stage->theme->wall);
    box.height -= is_open[DIRECTION_DOWN] ? 0.2 : 0;
    path_box_with_corners(stage->canvas, box, radii);
    canvas_fill(stage->canvas, stage->theme->wall_top);
}

static void paint_what_stands_on(const Stage *stage, Cell cell) {
    bool is_detailed = stage->cell_pixels >= SMALLEST_DETAILED_CELL && !stage->theme->is_plain;
    if (!maze_is_wall(&stage->model->rules.maze, cell)) {
        if (is_detailed && stage->theme->tuft != 0) {
            paint_tuft(stage, cell);
        }
    } else if (is_detailed) {
        paint_hedge(stage, cell);
    } else {
        canvas_fill_box(stage->canvas, cell_box(cell), stage->theme->wall);
    }
}

void ground_paint_cell(const Stage *stage, Cell cell) {
    const Theme *theme = stage->theme;
    canvas_fill_box(stage->canvas, cell_box(cell),
                    is_alternate(stage, cell) ? theme->ground_alternate : theme->ground);
    paint_what_stands_on(stage, cell);
}

void ground_paint_all(const Stage *stage) {
    const Maze *maze = &stage->model->rules.maze;
    canvas_fill_box(stage->canvas, (Box){0, 0, maze->width, maze->height}, stage->theme->ground);
    for (int32_t y = 0; y < maze->height; y++) {
        for (Cell cell = {0, y}; cell.x < maze->width; cell.x++) {
            if (is_alternate(stage, cell)) {
                canvas_fill_box(stage->canvas, cell_box(cell), stage->theme->ground_alternate);
            }
            paint_what_stands_on(stage, cell);
        }
    }
}

static void path_dots(Canvas *canvas, Point from, Point way, double length, double radius) {
    int count = (int)fmax(1, round(length / (7 * radius)));
    for (int i = 0; i < count; i++) {
        path_circle(canvas, point_along(from, way, length * i / count), radius);
    }
}

void ground_paint_edge(const Stage *stage, const Layout *layout) {
    double width = fmax(1, floor(layout->margin * 0.35));
    if (stage->model->rules.walls == WALLS_SOLID) {
        fill_rounded_box(stage->canvas, box_inset(layout->board, -width),
                         stage->theme->is_plain ? 0 : 1.5 * width, stage->theme->edge);
        return;
    }
    Box ring = box_inset(layout->board, -0.9 * width);
    Point corner = {ring.x, ring.y};
    Direction way = DIRECTION_RIGHT;
    for (int side = 0; side < 4; side++, way = direction_clockwise(way)) {
        double length = side % 2 == 0 ? ring.width : ring.height;
        path_dots(stage->canvas, corner, point_toward(way), length, 0.35 * width);
        corner = point_along(corner, point_toward(way), length);
    }
    canvas_fill(stage->canvas, stage->theme->edge);
}
