#include "view/layout.h"

#include "options/option_table.h"

enum { BAR_HEIGHT = 64, MARGIN = 16, TIGHT_BAR_HEIGHT = 52, TIGHT_MARGIN = 8, FOOT_HEIGHT = 48 };
static const Size AUTO_BOARD = {720, 540};
static const Size ROOM_FOR_MENUS = {480, 520};
static const Size LARGEST_UNZOOMED = {1000, 820};

static double largest_cell(const Maze *maze, double width, double height) {
    return fmax(1, floor(fmin(width / maze->width, height / maze->height)));
}

static Size window_around(const Maze *maze, double cell) {
    return (Size){(int32_t)fmax(maze->width * cell + 2 * MARGIN, ROOM_FOR_MENUS.width),
                  (int32_t)fmax(maze->height * cell + BAR_HEIGHT + MARGIN, ROOM_FOR_MENUS.height)};
}

Size layout_fit_screen(Size size, Size screen) {
    return (Size){size.width < screen.width ? size.width : screen.width,
                  size.height < screen.height ? size.height : screen.height};
}

Size layout_window_size(const Maze *maze, int32_t cell_size, Size screen) {
    double cell = cell_size;
    if (cell_size == OPTION_AUTO) {
        cell = fmax(OPTION_TABLE[OPTION_CELL_SIZE].low,
                    largest_cell(maze, AUTO_BOARD.width, AUTO_BOARD.height));
    }
    double fits =
        largest_cell(maze, screen.width - 2 * MARGIN, screen.height - BAR_HEIGHT - MARGIN);
    return layout_fit_screen(window_around(maze, fmin(cell, fits)), screen);
}

/* How many times `size` fits into the viewport, in real pixels. */
static double times_over(Viewport viewport, Size size) {
    return fmin((double)viewport.width / size.width, (double)viewport.height / size.height);
}

static Box centred_board(const Maze *maze, double cell, Box room) {
    double width = maze->width * cell;
    double height = maze->height * cell;
    return (Box){floor(room.x + (room.width - width) / 2),
                 floor(room.y + (room.height - height) / 2), width, height};
}

void layout_keep_board_in(Layout *layout, const Maze *maze, Box room) {
    if (!box_equals(box_union(layout->board, room), room)) {
        layout->cell = fmin(layout->cell, largest_cell(maze, room.width, room.height));
        layout->board = centred_board(maze, layout->cell, room);
    }
}

Layout layout_compute(Viewport viewport, const Maze *maze, int32_t cell_size) {
    /* Text grows with a window only once that is well beyond the size at which it opens. */
    Size opening = layout_window_size(maze, cell_size, (Size){INT32_MAX, INT32_MAX});
    double growth = fmin(times_over(viewport, opening), times_over(viewport, LARGEST_UNZOOMED));
    Layout layout = {.unit = fmax(viewport.scale, growth),
                     .window = {0, 0, viewport.width, viewport.height}};
    bool is_tight = times_over(viewport, ROOM_FOR_MENUS) < 0.99 * viewport.scale;
    layout.margin = floor((is_tight ? TIGHT_MARGIN : MARGIN) * layout.unit);
    double bar_height = floor((is_tight ? TIGHT_BAR_HEIGHT : BAR_HEIGHT) * layout.unit);
    Box room = {layout.margin, bar_height, viewport.width - 2 * layout.margin,
                viewport.height - bar_height - layout.margin};

    layout.cell = largest_cell(maze, room.width, room.height);
    if (cell_size != OPTION_AUTO) {
        double zoom = fmax(viewport.scale, times_over(viewport, opening));
        layout.cell = fmin(layout.cell, fmax(1, round(cell_size * zoom)));
    }
    layout.board = centred_board(maze, layout.cell, room);

    /* The bar lines up with the board unless that is too narrow, and stops above its edge. */
    double bar_width = fmin(room.width, fmax(layout.board.width, floor(448 * layout.unit)));
    layout.bar = (Box){floor((viewport.width - bar_width) / 2), 0, bar_width,
                       bar_height - floor(layout.margin / 2)};
    return layout;
}

void layout_add_foot(Layout *layout, const Maze *maze) {
    double height = ceil(FOOT_HEIGHT * layout->unit);
    double gap = floor(layout->margin / 2);
    double top = layout->bar.height + gap;
    layout->foot = (Box){layout->bar.x, layout->window.height - height, layout->bar.width, height};
    layout_keep_board_in(layout, maze,
                         (Box){layout->margin, top, layout->window.width - 2 * layout->margin,
                               layout->foot.y - gap - top});
}

Box layout_cell_box(const Layout *layout, Cell cell) {
    return (Box){layout->board.x + cell.x * layout->cell, layout->board.y + cell.y * layout->cell,
                 layout->cell, layout->cell};
}
