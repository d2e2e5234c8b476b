/* Where the score bar and the board go in a window of any size. */
#ifndef SNAKE_VIEW_LAYOUT_H
#define SNAKE_VIEW_LAYOUT_H

#include "model/rules.h"
#include "view/geometry.h"

/* A window's size in real pixels, and how many of those make one ordinary pixel. */
typedef struct {
    int32_t width;
    int32_t height;
    double scale;
    bool is_fixed; /* the game cannot choose its shape, as on a phone, and so adapts to it */
} Viewport;

/* A size in ordinary pixels. */
typedef struct {
    int32_t width;
    int32_t height;
} Size;

/* In real pixels. Cells and their edges are whole pixels, which keeps them sharp and lets one
 * be redrawn without touching its neighbours. */
typedef struct {
    double unit; /* the size of text and buttons: the scale, or more in a very large window */
    double cell;
    double margin;
    Box window;
    Box bar;
    Box stage; /* the rest of the window */
    Box board;
    bool has_side_bar;
    bool is_turned;   /* the board is drawn a quarter turn clockwise */
    bool is_mirrored; /* the bar's contents and the panels run from right to left */
    Box foot;         /* a strip under the board; empty unless layout_add_foot made it */

    /* The steering buttons of each person who has them. They lie outside the stage. */
    Box button_sets[MAX_PLAYERS];
    int button_set_count;
} Layout;

/* That size, but no larger than `screen`. */
Size layout_fit_screen(Size size, Size screen);

/* The window to open for this board and cell-size option, no larger than `screen`. */
Size layout_window_size(const Maze *maze, int32_t cell_size, Size screen);

/* The least width that the bar leaves of this window with any board, in ordinary pixels. */
double layout_narrowest_stage(Viewport viewport);

/* Whether a board's cells would be small in this window, and much larger with the board turned. */
bool layout_turns(Viewport viewport, const Maze *maze);

/* Which way a direction of the board points in the picture. */
Direction layout_shown_way(bool is_turned, Direction way);

/* The direction of the board that points that way in the picture. */
Direction layout_board_way(bool is_turned, Direction shown);

/* Fits the whole board in, and that many sets of steering buttons. A chosen cell size holds until
 * the window is made larger or smaller. */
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
