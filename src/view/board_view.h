/* The board's picture, kept up to date by repainting only the cells that change.
 *
 * That equals a full repaint pixel for pixel because nothing is ever drawn in part. What stands
 * still lies inside one cell and is repainted with it. What moves lists every cell it touches,
 * and is drawn whole in each picture. */
#ifndef SNAKE_VIEW_BOARD_VIEW_H
#define SNAKE_VIEW_BOARD_VIEW_H

#include "view/effects.h"
#include "view/layout.h"

/* Starts as all zeroes. */
typedef struct {
    Damage damage;
    Effects effects;
    int32_t moves_since_meal;
} BoardView;

/* Forgets the last game's effects. */
void board_view_reset(BoardView *board);

/* Takes note of what happened in the model. */
void board_view_notice(BoardView *board, const SnakeModel *model, ModelEvent event);

/* Paints the whole board with its edge. */
void board_view_paint_all(BoardView *board, const Stage *stage, const Layout *layout);

/* Brings the last picture of a running game up to date, and adds what it painted to `patches`. */
void board_view_paint_changes(BoardView *board, const Stage *stage, const Layout *layout,
                              Patches *patches);

#endif
