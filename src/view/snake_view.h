/* SnakeView: an observer that draws a SnakeModel, with the score bar above it and any panel over
 * it. It only reads the model, and never uses the game's random numbers. */
#ifndef SNAKE_VIEW_SNAKE_VIEW_H
#define SNAKE_VIEW_SNAKE_VIEW_H

#include "view/board_view.h"
#include "view/panel_layout.h"
#include "view/score_bar.h"
#include "view/sound.h"

/* The options that the view follows. */
typedef struct {
    ThemeId theme;
    Motion motion;
    int32_t cell_size;
} Style;

/* What the controller wants shown besides the model. Times are in microseconds. */
typedef struct {
    ScoreBar bar;
    const Panel *panel;      /* or NULL */
    uint32_t panel_revision; /* changes whenever the panel does */
    int64_t panel_time;
    int64_t since_end;
} Scene;

/* Starts as all zeroes. It is too large for the stack. */
typedef struct {
    const SnakeModel *model;
    Style style;
    Viewport viewport;
    Layout layout;
    PanelLayout panel_layout; /* of the panel in the latest picture */
    BoardView board;
    Scene shown;       /* in the latest picture */
    double shown_time; /* of the board in it */
    bool is_whole;     /* the canvas still holds that picture */
    bool board_changed;
    uint32_t sounds; /* a bit for each Sound that is waiting */
} SnakeView;

/* Turns to a model that has a game, and returns the observer to add to it. */
Observer snake_view_watch(SnakeView *view, const SnakeModel *model);

/* Sets the look and the window. If neither is new, nothing needs repainting. */
void snake_view_configure(SnakeView *view, Style style, Viewport viewport);

/* Makes the next picture a whole one, as when the canvas has lost its pixels. */
void snake_view_invalidate(SnakeView *view);

/* Paints what has changed since the last picture, which the canvas must still hold. */
Patches snake_view_paint(SnakeView *view, Canvas *canvas, const Scene *scene);

/* Takes one of the sounds that the game's events call for. Returns false if none is left. */
bool snake_view_take_sound(SnakeView *view, Sound *sound);

#endif
