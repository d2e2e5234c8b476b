#include "view/board/ground.h"

#include "view/art/props.h"
#include "view/layout.h"
#include "view/shapes.h"

enum { SMALLEST_DETAILED_CELL = 12, SMALLEST_CHEQUER = 8 };

static bool is_alternate(const BoardPainter *painter, Cell cell) {
    /* Tiny squares would shimmer, so with small cells one square spans several cells. */
    int32_t span = painter->cell_pixels < SMALLEST_CHEQUER ? 5 : 1;
    return (cell.x / span + cell.y / span) % 2 != 0;
}

static void paint_tuft(const BoardPainter *painter, Cell cell) {
    Random random = random_start(cell_index(cell), 0);
    if (random_between(&random, 0, 15) != 0) {
        return;
    }
    Point root = {cell.x + random_between(&random, 30, 70) / 100.0, cell.y + 0.7};
    board_painter_stand_upright(painter, cell_centre(cell));
    for (int blade = -1; blade <= 1; blade++) {
        Point foot = {root.x + blade * 0.08, root.y};
        canvas_move_to(painter->canvas, (Point){foot.x - 0.04, foot.y});
        canvas_line_to(painter->canvas,
                       (Point){foot.x + blade * 0.11, foot.y - (blade == 0 ? 0.32 : 0.22)});
        canvas_line_to(painter->canvas, (Point){foot.x + 0.04, foot.y});
    }
    canvas_fill(painter->canvas, painter->theme->tuft);
    canvas_restore(painter->canvas);
}

/* A hedge is rounded wherever it has no neighbour, and shows its dark side at the bottom. */
static void paint_hedge(const BoardPainter *painter, Cell cell) {
    bool is_open[DIRECTION_COUNT];
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        Cell next = cell_step(cell, layout_board_way(painter->is_turned, (Direction)way));
        const Maze *maze = &painter->model->rules.maze;
        is_open[way] = maze_contains(maze, next) && !maze_is_wall(maze, next);
    }
    double radii[4];
    for (int corner = 0; corner < 4; corner++) {
        radii[corner] = is_open[corner] && is_open[(corner + 3) % 4] ? 0.3 : 0;
    }
    Box box = cell_box(cell);
    board_painter_stand_upright(painter, cell_centre(cell));
    path_box_with_corners(painter->canvas, box, radii);
    canvas_fill(painter->canvas, painter->theme->wall);
    box.height -= is_open[DIRECTION_DOWN] ? 0.2 : 0;
    path_box_with_corners(painter->canvas, box, radii);
    canvas_fill(painter->canvas, painter->theme->wall_top);
    canvas_restore(painter->canvas);
}

void ground_paint_stone(const BoardPainter *painter, Cell cell) {
    const Theme *theme = painter->theme;
    if (painter->cell_pixels >= SMALLEST_CHEQUER) {
        board_painter_stand_upright(painter, cell_centre(cell));
        stone_paint(painter->canvas, theme, cell_centre(cell), 1);
        canvas_restore(painter->canvas);
    } else {
        canvas_fill_box(painter->canvas, cell_box(cell), theme->ink);
    }
}

static void paint_what_stands_on(const BoardPainter *painter, Cell cell) {
    bool is_detailed = painter->cell_pixels >= SMALLEST_DETAILED_CELL && !painter->theme->is_plain;
    if (board_at(&painter->model->board, cell) == CONTENT_STONE) {
        ground_paint_stone(painter, cell);
    } else if (!maze_is_wall(&painter->model->rules.maze, cell)) {
        if (is_detailed && painter->theme->tuft != 0) {
            paint_tuft(painter, cell);
        }
    } else if (is_detailed) {
        paint_hedge(painter, cell);
    } else {
        canvas_fill_box(painter->canvas, cell_box(cell), painter->theme->wall);
    }
}

void ground_paint_cell(const BoardPainter *painter, Cell cell) {
    const Theme *theme = painter->theme;
    canvas_fill_box(painter->canvas, cell_box(cell),
                    is_alternate(painter, cell) ? theme->ground_alternate : theme->ground);
    paint_what_stands_on(painter, cell);
}

void ground_paint_all(const BoardPainter *painter) {
    const Maze *maze = &painter->model->rules.maze;
    canvas_fill_box(painter->canvas, board_painter_bounds(painter), painter->theme->ground);
    for (int32_t y = 0; y < maze->height; y++) {
        for (Cell cell = {0, y}; cell.x < maze->width; cell.x++) {
            if (is_alternate(painter, cell)) {
                canvas_fill_box(painter->canvas, cell_box(cell), painter->theme->ground_alternate);
            }
            paint_what_stands_on(painter, cell);
        }
    }
}

/* The dashes along the board's edge, in pixels. A dash of length 0 is a dot. */
typedef struct {
    double radius, length, spacing;
    Colour colour;
} Dashes;

static void paint_dashes(Canvas *canvas, Box ring, Dashes dashes) {
    Point corner = {ring.x, ring.y};
    Direction direction = DIRECTION_RIGHT;
    for (int side = 0; side < 4; side++, direction = direction_clockwise(direction)) {
        Point way = point_toward(direction);
        double length = side % 2 == 0 ? ring.width : ring.height;
        int count = (int)fmax(1, round(length / dashes.spacing));
        for (int i = 0; i < count; i++) {
            if (dashes.length == 0) {
                fill_circle(canvas, point_along(corner, way, length * i / count), dashes.radius,
                            dashes.colour);
            } else {
                Point start =
                    point_along(corner, way, round(length * (i + 0.5) / count - dashes.length / 2));
                path_line(canvas, start, point_along(start, way, dashes.length));
                canvas_stroke(canvas, 2 * dashes.radius, dashes.colour);
            }
        }
        corner = point_along(corner, way, length);
    }
}

static void paint_frame(const BoardPainter *painter, Box board, double width) {
    Canvas *canvas = painter->canvas;
    double radius = painter->theme->is_plain ? 0 : 1.5 * width;
    path_box_with_corners(canvas, box_inset(board, -width),
                          (double[]){radius, radius, radius, radius});
    /* Tracing the board in the opposite direction cuts a hole in the shape. */
    canvas_move_to(canvas, (Point){board.x, board.y});
    canvas_line_to(canvas, (Point){board.x, board.y + board.height});
    canvas_line_to(canvas, (Point){board.x + board.width, board.y + board.height});
    canvas_line_to(canvas, (Point){board.x + board.width, board.y});
    canvas_fill(canvas, painter->theme->edge);
}

void ground_paint_edge(const BoardPainter *painter, Box board, double margin) {
    const Scenery *scenery = painter->scenery;
    bool is_solid = painter->model->rules.walls == WALLS_SOLID;
    double width = fmax(1, floor(margin * (scenery != NULL && is_solid ? 0.45 : 0.35)));
    if (!is_solid) {
        double radius = 0.35 * width;
        Colour colour = scenery != NULL ? scenery->landscape->trim : painter->theme->edge;
        paint_dashes(painter->canvas, box_inset(board, -0.9 * width),
                     (Dashes){radius, 0, 7 * radius, colour});
        return;
    }
    paint_frame(painter, board, width);
    if (scenery != NULL) {
        double length = scenery->landscape->trim_length * width;
        paint_dashes(
            painter->canvas, box_inset(board, -width / 2),
            (Dashes){0.28 * width, length, length + 1.3 * width, scenery->landscape->trim});
    }
}
