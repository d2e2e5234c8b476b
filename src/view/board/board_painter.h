/* What every painter of the board needs for one frame. They draw in cells, not pixels. */
#ifndef SNAKE_VIEW_BOARD_BOARD_PAINTER_H
#define SNAKE_VIEW_BOARD_BOARD_PAINTER_H

#include "model/snake_model.h"
#include "view/scenery/scenery.h"

typedef struct {
    Canvas *canvas;
    const SnakeModel *model;
    const Serpent *snake;
    const Theme *theme;
    bool is_calm;         /* reduced motion: no shake, flash or particles */
    bool is_turned;       /* a quarter turn clockwise */
    double cell_pixels;   /* the side of a cell, in real pixels */
    double margin;        /* round the board, in cells */
    double zoom;          /* enlarges heads and flies where cells are too small to find them */
    double time;          /* in seconds; it stands still while the game does */
    double since_end;     /* seconds since the game ended, or 0 */
    double glide;         /* how much of its latest move the snake is shown to have made, 0 to 1 */
    int player;           /* whose `snake` it is */
    SnakeColours colours; /* of `snake` */
    const SnakeModel *ghost; /* or NULL */
    double ghost_glide;
    const Scenery *scenery; /* or NULL for the plain ground */
} BoardPainter;

/* The whole board, in cells. */
static inline Box board_painter_bounds(const BoardPainter *painter) {
    const Maze *maze = &painter->model->rules.maze;
    return (Box){0, 0, maze->width, maze->height};
}

/* Whether its snake has run into something. */
static inline bool board_painter_has_crashed(const BoardPainter *painter) {
    return state_is_crash(painter->snake->state);
}

/* Whether its snake has ended the game well: in a round by winning, and otherwise by
 * not crashing. */
static inline bool board_painter_is_glad(const BoardPainter *painter) {
    return !board_painter_has_crashed(painter) &&
           !snake_model_has_won(painter->model, other_player(painter->player));
}

/* Whether the board has shakes, sparks and the like. */
static inline bool board_painter_is_lively(const BoardPainter *painter) {
    return !painter->is_calm && !painter->theme->is_plain;
}

/* Makes what is drawn about a point stand upright, even on a turned board, until
 * a canvas_restore. */
static inline void board_painter_stand_upright(const BoardPainter *painter, Point centre) {
    canvas_save(painter->canvas);
    if (painter->is_turned) {
        canvas_transform(painter->canvas, (Point){centre.x - centre.y, centre.x + centre.y},
                         -PI / 2, 1);
    }
}

#endif
