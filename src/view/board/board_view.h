/* Draws the board. A picture has two parts: cells, whose contents stand still and stay inside
 * them, and sprites over those. */
#ifndef SNAKE_VIEW_BOARD_BOARD_VIEW_H
#define SNAKE_VIEW_BOARD_BOARD_VIEW_H

#include "view/board/effects.h"
#include "view/board/gliding_snake.h"
#include "view/layout.h"

/* What the model forgets at once but the picture shows for a while. */
typedef struct {
    Effects effects;
    int32_t moves_since_meal;
    bool was_meal_golden;
} BoardView;

/* One picture, worked out but not yet painted. Its sprites point into it, so it cannot be copied.
 */
typedef struct {
    BoardPainter painter;
    Pose pose;
    Sprites sprites;
} BoardPicture;

/* Forgets the last game's effects. */
void board_view_reset(BoardView *board);

/* Takes note of what happened in the model. */
void board_view_notice(BoardView *board, const SnakeModel *model, ModelEvent event);

/* Works out the picture for a painter. */
void board_view_compose(const BoardView *board, BoardPainter painter, BoardPicture *picture);

/* Paints the whole board with its edge. */
void board_picture_paint(const BoardPicture *picture, const Layout *layout);

/* Paints only these cells of a running game, given by cell_index, and then every sprite. */
void board_picture_paint_cells(const BoardPicture *picture, const Layout *layout,
                               const uint16_t *cells, int32_t count);

#endif
