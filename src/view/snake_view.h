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
    int64_t panel_time;  /* how long the panel has been up */
    int64_t since_end;   /* how long ago the game ended */
    int64_t celebration; /* how long confetti has been falling on the board, or 0 */

    /* Another game on the same board, or NULL. Its snake alone shows, see-through. It must be at
     * the model's frame, or else it has ended, and fades. The view need not observe it. */
    const SnakeModel *ghost;
    int32_t replay_frames;  /* of a replay, which has a timeline; otherwise 0 */
    Look look;              /* that the first snake wears */
    bool has_touch_screen;  /* so the count-in shows where to touch */
    int button_sets;        /* how many people have buttons to steer by */
    const Scenery *scenery; /* or NULL for the plain board */
} Scene;

/* Whether its panel is the hint, which stands in the bar. */
static inline bool scene_has_hint(const Scene *scene) {
    return scene->panel != NULL && scene->panel->kind == PANEL_HINT;
}

/* Starts as all zeroes. */
typedef struct {
    const SnakeModel *model;
    BoardView board;
    uint32_t sounds; /* a bit for each Sound that is waiting */
    uint32_t jumps;  /* how often the model has changed other than by playing */

    /* The colours of the latest frame, which a scenery may have changed. */
    Theme theme;
    Theme board_theme;

    /* Where things are in the latest frame. */
    Layout layout;
    PanelLayout panel_layout;
    PanelLayout note_layout;
    uint32_t panel_number;
    int32_t panel_focus;
    uint32_t messages; /* as panel_hash_messages gave them */
    double scroll;     /* how far the panel or the note is scrolled */
} SnakeView;

/* Starts to show a model that has a game, and returns the observer to add to it. */
Observer snake_view_watch(SnakeView *view, const SnakeModel *model);

/* Tells the view that the model has jumped to another frame, as in a seek. The view drops its
 * running effects and waiting sounds. */
void snake_view_note_jump(SnakeView *view);

/* Draws everything. */
void snake_view_draw(SnakeView *view, Canvas *canvas, const Scene *scene);

/* Scrolls the panel or the note down by that many real pixels, if it can. */
void snake_view_scroll(SnakeView *view, double pixels);

/* Adds a sound that no event of the model calls for. */
void snake_view_add_sound(SnakeView *view, Sound sound);

/* Takes one of the sounds that the game's events call for. Returns false if none is left. */
bool snake_view_take_sound(SnakeView *view, Sound *sound);

/* ---- The steps of drawing, which repainter.h takes one at a time ---- */

/* Decides the colours, and where the bar, the board and the panel go. */
void snake_view_arrange(SnakeView *view, Canvas *canvas, const Scene *scene);

/* The painter of the board as arranged. */
BoardPainter snake_view_board_painter(const SnakeView *view, Canvas *canvas, const Scene *scene);

/* Works out what the board shows in this frame. */
void snake_view_compose_board(const SnakeView *view, Canvas *canvas, const Scene *scene,
                              BoardPicture *board);

/* The painter of the scene's panel as arranged. */
PanelPainter snake_view_panel_painter(const SnakeView *view, Canvas *canvas, const Scene *scene);

/* Fills the window around a board that is at this place, and paints any steering buttons. */
void snake_view_paint_window(const SnakeView *view, Canvas *canvas, Box board);

/* Paints a replay's timeline as arranged. */
void snake_view_paint_timeline(const SnakeView *view, Canvas *canvas, const Scene *scene);

/* Paints the score bar as arranged. */
void snake_view_paint_score(const SnakeView *view, Canvas *canvas, const Scene *scene);

#endif
