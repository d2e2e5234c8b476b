/* SnakeView: an observer that draws a SnakeModel, with the score bar above it and any panel over
 * it. It only reads the model, and never uses the game's random numbers. */
#ifndef SNAKE_VIEW_SNAKE_VIEW_H
#define SNAKE_VIEW_SNAKE_VIEW_H

#include "journey/looks.h"
#include "view/bar/score_bar.h"
#include "view/board/board_view.h"
#include "view/panels/panel_painter.h"
#include "view/scenery/scenery.h"
#include "view/sound.h"

/* The options that the view follows. */
typedef struct {
    ThemeId theme;
    Motion motion;
    int32_t cell_size;
} Style;

/* What the controller wants shown besides the model. Times are in microseconds. */
typedef struct {
    Style style;
    Viewport viewport;
    BarStatus bar;
    const Language *language;
    const Panel *panel;  /* or NULL */
    const Panel *note;   /* or NULL */
    int64_t panel_time;  /* how long the panel has been open */
    int64_t since_end;   /* how long ago the game ended */
    int64_t celebration; /* how long confetti has been falling on the board, or 0 */

    /* Another game on the same board, or NULL. Only its snake is drawn, translucently. It must be
     * at the model's frame. If it is behind, it has ended, and fades out. The view need not observe
     * it. */
    const SnakeModel *ghost;
    int32_t replay_frames;  /* a replay's length, for its timeline; otherwise 0 */
    Look look;              /* what the first snake wears */
    bool has_touch_screen;  /* if so, the count-in shows where to touch */
    int button_sets;        /* how many people have buttons to steer by */
    const Scenery *scenery; /* or NULL for the plain board */
} Scene;

/* Whether the scene's panel is the hint, which is drawn in the bar. */
static inline bool scene_has_hint(const Scene *scene) {
    return scene->panel != NULL && scene->panel->kind == PANEL_HINT;
}

/* Starts as all zeroes. */
typedef struct {
    const SnakeModel *model;
    BoardView board;
    uint32_t sounds; /* a bit for each Sound that is waiting to be played */
    uint32_t jumps;  /* counts the calls of snake_view_note_jump */

    /* The colours of the latest frame, which a scenery may have changed. */
    Theme theme;
    Theme board_theme;

    /* Where things are in the latest frame. */
    Layout layout;
    PanelLayout panel_layout;
    PanelLayout note_layout;
    uint32_t panel_number;
    int32_t panel_focus;
    uint32_t messages; /* the latest result of panel_hash_messages */
    double scroll;     /* how far the panel or the note is scrolled */
} SnakeView;

/* Starts to show a model, which must have a game. Returns the observer to add to the model. */
Observer snake_view_watch(SnakeView *view, const SnakeModel *model);

/* Tells the view that the model has jumped to another frame, as in a seek. The view drops its
 * running effects and waiting sounds. */
void snake_view_note_jump(SnakeView *view);

/* Draws everything. */
void snake_view_draw(SnakeView *view, Canvas *canvas, const Scene *scene);

/* Scrolls the panel or the note down by this many real pixels, if it can scroll. */
void snake_view_scroll(SnakeView *view, double pixels);

/* Queues a sound that does not come from an event of the model. */
void snake_view_add_sound(SnakeView *view, Sound sound);

/* Removes one sound from those that are waiting. Returns false if none is left. */
bool snake_view_take_sound(SnakeView *view, Sound *sound);

/* ---- The steps of drawing, which the repainter also calls one at a time ---- */

/* Decides the colours, and where the bar, the board and the panel go. */
void snake_view_arrange(SnakeView *view, Canvas *canvas, const Scene *scene);

/* Makes the painter for the board, using the latest arrangement. */
BoardPainter snake_view_board_painter(const SnakeView *view, Canvas *canvas, const Scene *scene);

/* Works out what the board shows in this frame. */
void snake_view_compose_board(const SnakeView *view, Canvas *canvas, const Scene *scene,
                              BoardPicture *board);

/* Makes the painter for the scene's panel, using the latest arrangement. */
PanelPainter snake_view_panel_painter(const SnakeView *view, Canvas *canvas, const Scene *scene);

/* Fills the part of the window outside `board`, and paints any steering buttons. */
void snake_view_paint_window(const SnakeView *view, Canvas *canvas, Box board);

/* Paints a replay's timeline. */
void snake_view_paint_timeline(const SnakeView *view, Canvas *canvas, const Scene *scene);

/* Paints the score bar, or the hint if the scene has one. */
void snake_view_paint_score(const SnakeView *view, Canvas *canvas, const Scene *scene);

#endif
