/* Where the score bar and the board go in a window of any size. */
#ifndef SNAKE_VIEW_LAYOUT_H
#define SNAKE_VIEW_LAYOUT_H

#include "model/rules.h"
#include "view/geometry.h"

/* A window's size in real pixels. `scale` is the number of real pixels in one ordinary pixel, such
 * as 2 on a high-density screen. */
typedef struct {
    int32_t width;
    int32_t height;
    double scale;
    bool is_fixed; /* the game cannot resize the window, as on a phone, so it must adapt to it */
} Viewport;

/* A size in ordinary pixels. */
typedef struct {
    int32_t width;
    int32_t height;
} Size;

/* All sizes are in real pixels. Cells start and end on whole pixels, which keeps them sharp and
 * lets one be redrawn without touching its neighbours. */
typedef struct {
    double unit; /* scales text and buttons: the viewport's scale, or more in a very large window */
    double cell;
    double margin;
    Box window;
    Box bar;
    Box stage; /* the part of the window outside the bar */
    Box board;
    bool has_side_bar;
    bool is_turned;   /* the board is drawn a quarter turn clockwise */
    bool is_mirrored; /* the bar's contents and the panels run from right to left */
    Box foot;         /* a strip under the board; empty unless layout_add_foot made it */

    /* The steering buttons of each person who has them. They lie outside the stage. */
    Box button_sets[MAX_PLAYERS];
    int button_set_count;
} Layout;

/* Limits a size to that of the screen. */
Size layout_fit_screen(Size size, Size screen);

/* The size of the window to open for this board and cell-size option, no larger than `screen`. */
Size layout_window_size(const Maze *maze, int32_t cell_size, Size screen);

/* The smallest width that the stage can have in this window with any board, in ordinary pixels. */
double layout_narrowest_stage(Viewport viewport);

/* Whether to rotate the board, because its cells would be small and rotating makes them larger. */
bool layout_turns(Viewport viewport, const Maze *maze);

/* Converts a direction on the board to the direction on the screen. */
Direction layout_shown_way(bool is_turned, Direction way);

/* Converts a direction on the screen to the direction on the board. */
Direction layout_board_way(bool is_turned, Direction shown);

/* Fits the bar, the whole board and `button_sets` sets of steering buttons into the window. If the
 * player chose a cell size, it is used at the window's opening size and scales with the window. */
Layout layout_compute(Viewport viewport, const Maze *maze, int32_t cell_size, int button_sets);

/* Makes room for a strip as wide as the bar, along the window's bottom. */
void layout_add_foot(Layout *layout, const Maze *maze);

/* The pixels of a cell. */
Box layout_cell_box(const Layout *layout, Cell cell);

/* The cell at a pixel, which may lie off the board. */
Cell layout_cell_at(const Layout *layout, Point point);

/* Moves the board into `room` if it reaches outside, and shrinks it if it must. */
void layout_keep_board_in(Layout *layout, const Maze *maze, Box room);

#endif
