/* The bar above the board: score, length, best score, and a button for the mouse. */
#ifndef SNAKE_VIEW_PANELS_SCORE_BAR_H
#define SNAKE_VIEW_PANELS_SCORE_BAR_H

#include "model/snake_model.h"
#include "view/layout.h"
#include "view/theme.h"

typedef enum { BAR_NO_BUTTON, BAR_PAUSE, BAR_MENU, BAR_CLOSE, BAR_SPEED } BarButton;

/* What the bar shows that the model does not know. */
typedef struct {
    int32_t best;
    bool raises_best;     /* this game's score counts as the best once it is higher */
    const char *mode;     /* such as "Daily", or NULL; a string constant */
    int32_t replay_speed; /* adds BAR_SPEED, unless it is 0 */
    BarButton button;     /* the one in the corner */
    bool is_muted;
} BarStatus;

/* Everything that the bar shows. */
typedef struct {
    int32_t score;
    int32_t length;
    BarStatus status;
} ScoreBar;

/* The bar for a game. */
ScoreBar score_bar_of(const SnakeModel *model, BarStatus status);

/* Whether the two look the same. */
bool score_bar_equals(const ScoreBar *a, const ScoreBar *b);

/* Paints it, covering layout->bar and nothing else. */
void score_bar_paint(const ScoreBar *bar, Canvas *canvas, const Theme *theme, const Layout *layout);

/* The button at a pixel, if any. */
BarButton score_bar_hit(const BarStatus *status, const Layout *layout, Point point);

#endif
