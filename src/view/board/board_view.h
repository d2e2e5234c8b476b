/* Draws the board, one layer at a time. Whatever stands still inside a cell is painted with that
 * cell, and whatever moves is a sprite. */
#ifndef SNAKE_VIEW_BOARD_BOARD_VIEW_H
#define SNAKE_VIEW_BOARD_BOARD_VIEW_H

#include "view/board/effects.h"
#include "view/board/snake_pose.h"
#include "view/layout.h"

/* Past events that the board still shows, although the model no longer holds them. */
typedef struct {
    Effects effects;
    int32_t moves_since_meal[MAX_PLAYERS];
    bool shows_prey; /* the eaten fly stays visible until the mouth has closed on it */
    bool was_meal_golden;
} BoardView;

/* A player's snake, or a ghost, as one frame shows it. */
typedef struct {
    BoardPainter painter;
    SnakePose pose;
} DrawnSnake;

/* One frame of the board, worked out but not yet painted. Its sprites point into this struct, so it
 * must not be copied. */
typedef struct {
    BoardPainter painter;
    const Layout *layout;
    Box place; /* in real pixels; the layout's board, unless a crash is shaking it */
    DrawnSnake snakes[MAX_PLAYERS];
    DrawnSnake ghost;
    double ghost_presence; /* the ghost's opacity: 1 while it plays, then falling to 0; 0 if none */
    Sprites sprites;

    /* If this is not NULL, only these cells are painted. They are given by cell_index. */
    const uint16_t *cells;
    int32_t cell_count;
} BoardPicture;

/* Forgets the last game's effects. */
void board_view_reset(BoardView *board);

/* Ends the running effects. If a pause froze them, an escaping fly would look like one to catch. */
void board_view_end_effects(BoardView *board);

/* Takes note of what happened in the model. */
void board_view_notice(BoardView *board, const SnakeModel *model, ModelEvent event);

/* Works out what the board shows in this frame. */
void board_view_compose(const BoardView *board, BoardPainter painter, const Layout *layout,
                        BoardPicture *picture);

/* Paints the grass or the scenery, the walls and the stones. */
void board_paint_ground(const BoardPicture *picture);

/* Paints the ghost, if there is one, and over it each player's body. */
void board_paint_bodies(const BoardPicture *picture);

/* Paints the flies, with their effects and the modes' cues. */
void board_paint_flies(const BoardPicture *picture);

/* Paints the gliding snakes' heads, which close over the flies that they eat. */
void board_paint_heads(const BoardPicture *picture);

/* Paints the edge around the board. */
void board_paint_edge(const BoardPicture *picture);

/* Once the game is over, paints the crash marks and stars. They may reach outside the board. */
void board_paint_ending(const BoardPicture *picture);

#endif
