#include "view/editor/drawing_view.h"

#include "view/art/head.h"
#include "view/shapes.h"

/* In real pixels. */
enum { BORDER = 2, SMALLEST_CHEQUER = 6, SMALLEST_MARK = 12 };

/* Where the cells are, in real pixels. */
typedef struct {
    Point origin;
    double cell;
} Grid;

typedef struct {
    Canvas *canvas;
    const Theme *theme;
    const Drawing *drawing;
    const Maze *maze;
    Grid grid;
    Cell first; /* the top left cell in view */
    Cell last;  /* the bottom right one */
} Painter;

bool drawing_scene_equals(const DrawingScene *a, const DrawingScene *b) {
    return a->drawing == b->drawing && a->revision == b->revision && a->zoom == b->zoom &&
           cell_equals(a->camera, b->camera) && cell_equals(a->cursor, b->cursor) &&
           a->shows_cursor == b->shows_cursor;
}

/* ---- Where things are ---- */

/* A board that fits is centred. A larger one scrolls as the camera moves. */
static double offset_in(double room, double cell, int32_t cells, int32_t camera) {
    double spare = room - cell * cells;
    return spare * (spare >= 0 ? 0.5 : (double)camera / (cells - 1));
}

static Grid grid_of(const DrawingScene *scene, Box room) {
    const Maze *maze = &scene->drawing->draft.maze;
    Box inner = box_inset(room, BORDER);
    double cell = scene->zoom * fmin(inner.width / maze->width, inner.height / maze->height);
    cell = fmax(cell, 0.1); /* a window may have no room at all */
    return (Grid){{inner.x + offset_in(inner.width, cell, maze->width, scene->camera.x),
                   inner.y + offset_in(inner.height, cell, maze->height, scene->camera.y)},
                  cell};
}

static Cell cell_at(Grid grid, Point point) {
    return (Cell){(int32_t)floor((point.x - grid.origin.x) / grid.cell),
                  (int32_t)floor((point.y - grid.origin.y) / grid.cell)};
}

Cell drawing_view_cell_at(const DrawingScene *scene, Box room, Point point) {
    return cell_at(grid_of(scene, room), point);
}

/* Converts a block of cells to whole pixels, so that neighbouring blocks meet without a seam. */
static Box pixels_of(Grid grid, Box cells) {
    double x = round(grid.origin.x + cells.x * grid.cell);
    double y = round(grid.origin.y + cells.y * grid.cell);
    return (Box){x, y, round(grid.origin.x + (cells.x + cells.width) * grid.cell) - x,
                 round(grid.origin.y + (cells.y + cells.height) * grid.cell) - y};
}

static Box board_of(const Painter *painter) {
    return pixels_of(painter->grid, (Box){0, 0, painter->maze->width, painter->maze->height});
}

static Point centre_of(const Painter *painter, Cell cell) {
    return box_centre(pixels_of(painter->grid, cell_box(cell)));
}

/* ---- Drawing ---- */

static Colour colour_of(const Painter *painter, Cell cell) {
    const Theme *theme = painter->theme;
    if (maze_is_wall(painter->maze, cell)) {
        return theme->preview_wall;
    }
    if (drawing_is_sealed_off(painter->drawing, cell)) {
        return colour_faded(theme->danger, 0.3);
    }
    bool is_dark = painter->grid.cell >= SMALLEST_CHEQUER && (cell.x + cell.y) % 2 == 1;
    return is_dark ? colour_faded(theme->preview_wall, 0.1) : 0;
}

/* Each run of one colour is a single box, which keeps the largest mazes quick to draw. */
static void paint_row(const Painter *painter, int32_t y) {
    for (int32_t x = painter->first.x, end = x; x <= painter->last.x; x = end) {
        Colour colour = colour_of(painter, (Cell){x, y});
        while (end <= painter->last.x && colour_of(painter, (Cell){end, y}) == colour) {
            end++;
        }
        if (colour != 0) {
            canvas_fill_box(painter->canvas, pixels_of(painter->grid, (Box){x, y, end - x, 1}),
                            colour);
        }
    }
}

/* Sealed-off floor is also marked with dots, for players who cannot see its colour. */
static void dot_sealed_floor(const Painter *painter, int32_t y) {
    for (Cell cell = {painter->first.x, y}; cell.x <= painter->last.x; cell.x++) {
        if (drawing_is_sealed_off(painter->drawing, cell)) {
            Box dot = {cell.x + 0.36, cell.y + 0.36, 0.28, 0.28};
            canvas_fill_box(painter->canvas, pixels_of(painter->grid, dot), painter->theme->danger);
        }
    }
}

static void paint_cells(const Painter *painter) {
    canvas_fill_box(painter->canvas, box_inset(board_of(painter), -BORDER), painter->theme->edge);
    canvas_fill_box(painter->canvas, board_of(painter), painter->theme->ground);
    for (int32_t y = painter->first.y; y <= painter->last.y; y++) {
        paint_row(painter, y);
        if (painter->grid.cell >= SMALLEST_CHEQUER) {
            dot_sealed_floor(painter, y);
        }
    }
}

static void paint_mirrors(const Painter *painter) {
    Box board = board_of(painter);
    Point middle = {round(box_centre(board).x), round(box_centre(board).y)};
    Colour colour = painter->theme->focus;
    if ((painter->drawing->mirror & MIRROR_ACROSS) != 0) {
        canvas_fill_box(painter->canvas, (Box){middle.x - 1, board.y, 2, board.height}, colour);
    }
    if ((painter->drawing->mirror & MIRROR_DOWN) != 0) {
        canvas_fill_box(painter->canvas, (Box){board.x, middle.y - 1, board.width, 2}, colour);
    }
}

/* Paints the snake at its start, and outlines the cells that must be free for it. */
static void paint_start(const Painter *painter) {
    const SnakeColours *colours = &painter->theme->snakes[PLAYER_ONE];
    Direction heading = maze_start_heading(painter->maze);
    double cell = painter->grid.cell;
    double size = fmax(cell, SMALLEST_MARK);
    Point tail = centre_of(painter, maze_start(painter->maze));
    Point head = point_along(tail, point_toward(heading), 2 * cell);
    Point end = point_along(tail, point_toward(heading), (START_RUN - 1) * cell);
    bool is_valid = drawing_judge_start(painter->drawing) == START_IS_VALID;

    Box run = box_union(box_around(tail, size / 2), box_around(end, size / 2));
    outline_rounded_box(painter->canvas, run, size / 3, size / (is_valid ? 16 : 7),
                        is_valid ? colours->head : painter->theme->danger);
    path_line(painter->canvas, tail, head);
    canvas_stroke(painter->canvas, 0.66 * size, colours->body);
    canvas_save(painter->canvas);
    canvas_transform(painter->canvas, head, 0, size);
    head_paint(painter->canvas, colours,
               &(Head){.angle = direction_angle(heading),
                       .size = 1,
                       .eyes = is_valid ? EYES_OPEN : EYES_DAZED});
    canvas_restore(painter->canvas);
}

/* The cursor has two colours, so that it is visible on both wall and floor. */
static void paint_cursor(const Painter *painter, Cell cursor) {
    double size = fmax(painter->grid.cell, SMALLEST_MARK);
    Box box = box_around(centre_of(painter, cursor), 0.62 * size);
    outline_rounded_box(painter->canvas, box, size / 5, size / 4, painter->theme->card);
    outline_rounded_box(painter->canvas, box, size / 5, size / 7, painter->theme->focus);
}

void drawing_view_draw(Canvas *canvas, const Theme *theme, const DrawingScene *scene, Box room) {
    const Maze *maze = &scene->drawing->draft.maze;
    Painter painter = {canvas, theme, scene->drawing, maze, grid_of(scene, room)};
    painter.first = maze_nearest_cell(maze, cell_at(painter.grid, (Point){room.x, room.y}));
    painter.last = maze_nearest_cell(
        maze, cell_at(painter.grid, (Point){room.x + room.width, room.y + room.height}));

    canvas_save(canvas);
    canvas_clip(canvas, room);
    paint_cells(&painter);
    paint_mirrors(&painter);
    paint_start(&painter);
    if (scene->shows_cursor) {
        paint_cursor(&painter, scene->cursor);
    }
    canvas_restore(canvas);
}
