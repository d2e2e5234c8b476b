/* What the functions that paint the board need for one frame. They draw in cells, not pixels. */
#ifndef SNAKE_VIEW_BOARD_BOARD_PAINTER_H
#define SNAKE_VIEW_BOARD_BOARD_PAINTER_H

#include "model/snake_model.h"
#include "view/scenery/scenery.h"

typedef struct {
    Canvas *canvas;
    const SnakeModel *model;
    const Serpent *snake;
    const Theme *theme;
    bool is_calm;            /* reduced motion: no shake, flash or particles */
    bool is_turned;          /* the board is rotated a quarter turn clockwise */
    double cell_pixels;      /* the side of a cell, in real pixels */
    double margin;           /* around the board, in cells */
    double zoom;             /* enlarges heads and flies where cells are too small to find them */
    double time;             /* in seconds; it stands still while the game does */
    double since_end;        /* seconds since the game ended, or 0 */
    double glide;            /* how much of the snake's latest move to show, from 0 to 1 */
    int player;              /* the player that `snake` belongs to */
    SnakeColours colours;    /* of `snake` */
    const SnakeModel *ghost; /* or NULL */
    double ghost_glide;
    const Scenery *scenery; /* or NULL for the plain ground */
} BoardPainter;

/* The whole board, in cells. */
static inline Box board_painter_bounds(const BoardPainter *painter) {
    const Maze *maze = &painter->model->rules.maze;
    return (Box){0, 0, maze->width, maze->height};
}

/* Whether the painter's snake has crashed. */
static inline bool board_painter_has_crashed(const BoardPainter *painter) {
    return state_is_crash(painter->snake->state);
}

/* Whether the painter's snake should look happy at the end: it has not crashed, and has not lost to
 * the other snake. */
static inline bool board_painter_is_glad(const BoardPainter *painter) {
    return !board_painter_has_crashed(painter) &&
           !snake_model_has_won(painter->model, other_player(painter->player));
}

/* Whether to show effects such as shakes and sparks. */
static inline bool board_painter_is_lively(const BoardPainter *painter) {
    return !painter->is_calm && !painter->theme->is_plain;
}

/* Undoes the board's rotation about `centre`, so that what is drawn there is upright. The caller
 * must call canvas_restore afterwards. */
static inline void board_painter_stand_upright(const BoardPainter *painter, Point centre) {
    canvas_save(painter->canvas);
    if (painter->is_turned) {
        canvas_transform(painter->canvas, (Point){centre.x - centre.y, centre.x + centre.y},
                         -PI / 2, 1);
    }
}

#endif
