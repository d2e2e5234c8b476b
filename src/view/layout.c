#include "view/layout.h"

#include "options/option_table.h"

enum { BAR_HEIGHT = 64, MARGIN = 16, TIGHT_BAR_HEIGHT = 52, TIGHT_MARGIN = 8, FOOT_HEIGHT = 48 };
enum { SIDE_BAR_WIDTH = 184, NARROWEST_BAR = 448, COMFORTABLE_CELL = 20 };
enum { SMALLEST_BUTTON = 52, LARGEST_BUTTON = 76, BUTTON_STEP = 12 };
static const Size AUTO_BOARD = {720, 540};
static const Size ROOM_FOR_MENUS = {480, 520};
static const Size LARGEST_UNZOOMED = {1000, 820};

static Size cells_shown(const Maze *maze, bool is_turned) {
    return is_turned ? (Size){maze->height, maze->width} : (Size){maze->width, maze->height};
}

static double largest_cell(Size cells, double width, double height) {
    return fmax(1, floor(fmin(width / cells.width, height / cells.height)));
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
                    largest_cell(cells_shown(maze, false), AUTO_BOARD.width, AUTO_BOARD.height));
    }
    double fits = largest_cell(cells_shown(maze, false), screen.width - 2 * MARGIN,
                               screen.height - BAR_HEIGHT - MARGIN);
    return layout_fit_screen(window_around(maze, fmin(cell, fits)), screen);
}

/* The largest factor by which `size` can be scaled and still fit in the viewport. */
static double times_over(Viewport viewport, Size size) {
    return fmin((double)viewport.width / size.width, (double)viewport.height / size.height);
}

static void centre_board(Layout *layout, const Maze *maze, Box room) {
    Size cells = cells_shown(maze, layout->is_turned);
    double width = cells.width * layout->cell;
    double height = cells.height * layout->cell;
    layout->board = (Box){floor(room.x + (room.width - width) / 2),
                          floor(room.y + (room.height - height) / 2), width, height};
}

void layout_keep_board_in(Layout *layout, const Maze *maze, Box room) {
    if (!box_encloses(room, layout->board)) {
        Size cells = cells_shown(maze, layout->is_turned);
        layout->cell = fmin(layout->cell, largest_cell(cells, room.width, room.height));
        centre_board(layout, maze, room);
    }
}

static bool is_tight(Viewport viewport) {
    return times_over(viewport, ROOM_FOR_MENUS) < 0.99 * viewport.scale;
}

static double margin_in(Viewport viewport, double unit) {
    return floor((is_tight(viewport) ? TIGHT_MARGIN : MARGIN) * unit);
}

/* The width of a bar beside the board, or 0 if this window cannot have one. */
static double side_bar_width(Viewport viewport, double unit) {
    double width = floor(SIDE_BAR_WIDTH * unit) + floor(margin_in(viewport, unit) / 2);
    return viewport.is_fixed && is_tight(viewport) && viewport.width >= 3 * width ? width : 0;
}

double layout_narrowest_stage(Viewport viewport) {
    return (viewport.width - side_bar_width(viewport, viewport.scale)) / viewport.scale;
}

/* Puts the bar above the board or beside it, and finds the largest cells that fit the rest. */
static Layout divide(Viewport viewport, Size cells, double unit) {
    Layout layout = {.unit = unit, .window = {0, 0, viewport.width, viewport.height}};
    layout.margin = margin_in(viewport, unit);
    double gap = floor(layout.margin / 2);
    double bar_height = floor((is_tight(viewport) ? TIGHT_BAR_HEIGHT : BAR_HEIGHT) * unit) - gap;
    double bar_width = side_bar_width(viewport, unit);
    double width = viewport.width - 2 * layout.margin;
    double below = largest_cell(cells, width, viewport.height - bar_height - gap - layout.margin);
    double beside = largest_cell(cells, width - bar_width, viewport.height - 2 * layout.margin);
    layout.has_side_bar = bar_width > 0 && beside > below;
    layout.cell = layout.has_side_bar ? beside : below;
    if (layout.has_side_bar) {
        layout.stage = (Box){0, gap, viewport.width - bar_width, viewport.height - gap};
        layout.bar = (Box){layout.stage.width, 0, bar_width - gap, viewport.height};
    } else {
        layout.stage = (Box){0, bar_height, viewport.width, viewport.height - bar_height};
        layout.bar = (Box){layout.margin, 0, width, bar_height};
    }
    return layout;
}

bool layout_turns(Viewport viewport, const Maze *maze) {
    double plain = divide(viewport, cells_shown(maze, false), viewport.scale).cell;
    double turned = divide(viewport, cells_shown(maze, true), viewport.scale).cell;
    return viewport.is_fixed && plain < COMFORTABLE_CELL * viewport.scale && turned >= 1.2 * plain;
}

Direction layout_shown_way(bool is_turned, Direction way) {
    return is_turned ? direction_clockwise(way) : way;
}

Direction layout_board_way(bool is_turned, Direction shown) {
    return is_turned ? direction_opposite(direction_clockwise(shown)) : shown;
}

/* The stage without the margin around the board. */
static Box room_for_board(const Layout *layout) {
    double gap = floor(layout->margin / 2);
    Box stage = layout->stage;
    return (Box){stage.x + layout->margin, stage.y + gap, stage.width - 2 * layout->margin,
                 stage.height - gap - layout->margin};
}

/* Makes room for the sets of buttons at the bottom of the stage. If `is_beside`, the first set goes
 * on the left and the second on the right. A set is two buttons high and at least three wide. */
static Layout place_buttons(Layout layout, Size cells, int sets, double button, bool is_beside) {
    Box *stage = &layout.stage;
    double edge = floor(layout.margin / 2);
    Box set = {edge, floor(box_centre(*stage).y - button), 3 * button, 2 * button};
    if (is_beside) {
        stage->x = set.width + edge;
        stage->width -= sets * stage->x;
    } else {
        stage->height -= set.height + edge;
        set.width = fmax(set.width, floor(fmin(5 * button, (stage->width - 8 * edge) / sets)));
        set.x = sets > 1 ? edge : floor((stage->width - set.width) / 2);
        set.y = stage->y + stage->height;
    }
    for (int player = 0; player < sets; player++) {
        layout.button_sets[player] = set;
        set.x = layout.window.width - edge - set.width;
    }
    layout.button_set_count = sets;
    Box room = room_for_board(&layout);
    bool fits = sets * set.width + 2 * edge <= layout.window.width;
    layout.cell = fits ? largest_cell(cells, room.width, room.height) : 0;
    return layout;
}

/* Tries each place for the buttons, and keeps the one that leaves the largest cells. The buttons
 * grow only into room that the board cannot use. */
static Layout divide_with_buttons(Viewport viewport, Size cells, double unit, int sets) {
    Layout usual = divide(viewport, cells, unit);
    viewport.is_fixed = false;
    Layout under_bar = divide(viewport, cells, unit);
    Layout best = {0};
    for (int size = SMALLEST_BUTTON; size <= LARGEST_BUTTON; size += BUTTON_STEP) {
        double button = ceil(size * unit);
        /* With two sets the bar must be on top, since a side bar is where the second set goes. */
        Layout tried[] = {place_buttons(under_bar, cells, sets, button, true),
                          place_buttons(sets > 1 ? under_bar : usual, cells, sets, button, true),
                          place_buttons(under_bar, cells, sets, button, false)};
        for (int i = 0; i < 3; i++) {
            best = tried[i].cell >= best.cell ? tried[i] : best;
        }
    }
    best.cell = fmax(1, best.cell);
    return best;
}

Layout layout_compute(Viewport viewport, const Maze *maze, int32_t cell_size, int button_sets) {
    /* Text grows with the window only once the window is well beyond its opening size. */
    Size opening = layout_window_size(maze, cell_size, (Size){INT32_MAX, INT32_MAX});
    double growth = fmin(times_over(viewport, opening), times_over(viewport, LARGEST_UNZOOMED));
    bool is_turned = layout_turns(viewport, maze);
    Size cells = cells_shown(maze, is_turned);
    double unit = fmax(viewport.scale, growth);
    Layout layout = button_sets > 0 ? divide_with_buttons(viewport, cells, unit, button_sets)
                                    : divide(viewport, cells, unit);
    layout.is_turned = is_turned;
    if (cell_size != OPTION_AUTO) {
        double zoom = fmax(viewport.scale, times_over(viewport, opening));
        layout.cell = fmin(layout.cell, fmax(1, round(cell_size * zoom)));
    }
    centre_board(&layout, maze, room_for_board(&layout));
    if (!layout.has_side_bar) {
        /* The bar is as wide as the board, unless the board is too narrow for it. */
        layout.bar.width =
            fmin(layout.bar.width, fmax(layout.board.width, floor(NARROWEST_BAR * layout.unit)));
        layout.bar.x = floor(fmin(box_centre(layout.stage).x - layout.bar.width / 2,
                                  viewport.width - layout.margin - layout.bar.width));
    }
    return layout;
}

void layout_add_foot(Layout *layout, const Maze *maze) {
    double height = ceil(FOOT_HEIGHT * layout->unit);
    Box across = layout->has_side_bar ? room_for_board(layout) : layout->bar;
    layout->foot = (Box){across.x, layout->window.height - height, across.width, height};
    layout->stage.height -= height - floor(layout->margin / 2);
    layout_keep_board_in(layout, maze, room_for_board(layout));
}

Box layout_cell_box(const Layout *layout, Cell cell) {
    Box board = layout->board;
    double side = layout->cell;
    return layout->is_turned ? (Box){board.x + board.width - (cell.y + 1) * side,
                                     board.y + cell.x * side, side, side}
                             : (Box){board.x + cell.x * side, board.y + cell.y * side, side, side};
}

Cell layout_cell_at(const Layout *layout, Point point) {
    int32_t across = (int32_t)floor((point.x - layout->board.x) / layout->cell);
    int32_t down = (int32_t)floor((point.y - layout->board.y) / layout->cell);
    int32_t columns = (int32_t)(layout->board.width / layout->cell);
    return layout->is_turned ? (Cell){down, columns - 1 - across} : (Cell){across, down};
}
