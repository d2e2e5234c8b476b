/* Draws the board. A picture has two parts: cells, whose contents stand still and stay inside
 * them, and sprites over those. A ghost's cells and sprites both lie beneath all the rest. */
#ifndef SNAKE_VIEW_BOARD_BOARD_VIEW_H
#define SNAKE_VIEW_BOARD_BOARD_VIEW_H

#include "view/board/actor.h"
#include "view/board/effects.h"
#include "view/layout.h"

/* What the model forgets at once but the picture shows for a while. */
typedef struct {
    Effects effects;
    int32_t moves_since_meal[MAX_PLAYERS];
    bool shows_prey; /* until the mouth has closed on it */
    bool was_meal_golden;
} BoardView;

/* One picture, worked out but not yet painted. Its sprites point into it, so it cannot
 * be copied. */
typedef struct {
    BoardPainter painter;
    Actor snakes[MAX_PLAYERS];
    Actor ghost;
    Sprites sprites;
    int32_t ghost_sprites; /* how many of the first are the ghost's; 0 if none shows */
    int32_t inner_sprites; /* how many stop at the board's edge; the rest are the ending's */
} BoardPicture;

/* Forgets the last game's effects. */
void board_view_reset(BoardView *board);

/* Ends whatever is passing. Frozen in a pause, a fly that has gone would look like one to catch. */
void board_view_end_effects(BoardView *board);

/* Takes note of what happened in the model. */
void board_view_notice(BoardView *board, const SnakeModel *model, ModelEvent event);

/* Works out the picture for a painter. */
void board_view_compose(const BoardView *board, BoardPainter painter, BoardPicture *picture);

/* Where the board is, in real pixels: as laid out, unless a crash is shaking it. */
Box board_picture_place(const BoardPicture *picture, const Layout *layout);

/* Paints the board's edge, and nothing inside it. */
void board_picture_paint_edge(const BoardPicture *picture, const Layout *layout);

/* Paints the whole board with its edge. */
void board_picture_paint(const BoardPicture *picture, const Layout *layout);

/* Paints only these cells, given by cell_index, and then every sprite that is not skipped. */
void board_picture_paint_cells(const BoardPicture *picture, const Layout *layout,
                               const uint16_t *cells, int32_t count);

#endif
