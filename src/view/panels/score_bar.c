#include "view/panels/score_bar.h"

#include "view/lettering.h"
#include "view/shapes.h"

#include <stdio.h>

enum { BUTTON_SIZE = 44, WIDEST_FIGURE = 84, MAX_FIGURES = 4 };

typedef struct {
    const char *label;
    char value[16];
} Figure;

ScoreBar score_bar_of(const SnakeModel *model, BarStatus status) {
    ScoreBar bar = {snake_model_score(model), model->snake.body.length, status};
    if (status.raises_best && model->snake.eaten > 0 && bar.score > status.best) {
        bar.status.best = bar.score;
    }
    return bar;
}

bool score_bar_equals(const ScoreBar *a, const ScoreBar *b) {
    return a->score == b->score && a->length == b->length && a->status.best == b->status.best &&
           a->status.mode == b->status.mode && a->status.replay_speed == b->status.replay_speed &&
           a->status.button == b->status.button && a->status.is_muted == b->status.is_muted;
}

/* In the layout's units, from the bar's top left. */
static Box button_box(const Layout *layout, int from_right) {
    return (Box){layout->bar.width / layout->unit - (from_right + 1) * BUTTON_SIZE,
                 layout->bar.height / layout->unit - BUTTON_SIZE -
                     fmin(2, layout->bar.height / layout->unit - BUTTON_SIZE),
                 BUTTON_SIZE, BUTTON_SIZE};
}

static void paint_button(Canvas *canvas, const Theme *theme, Box box, BarButton button) {
    Point centre = box_centre(box);
    fill_rounded_box(canvas, box_inset(box, 3), 12, theme->bar_button);
    for (int line = -1; line <= 1; line++) {
        if (button == BAR_MENU) {
            path_line(canvas, (Point){centre.x - 8, centre.y + 6 * line},
                      (Point){centre.x + 8, centre.y + 6 * line});
        } else if (button == BAR_CLOSE && line != 0) {
            path_line(canvas, (Point){centre.x - 6, centre.y - 6 * line},
                      (Point){centre.x + 6, centre.y + 6 * line});
        } else if (button == BAR_PAUSE && line != 0) {
            path_line(canvas, (Point){centre.x + 4 * line, centre.y - 6},
                      (Point){centre.x + 4 * line, centre.y + 6});
        }
    }
    canvas_stroke(canvas, button == BAR_PAUSE ? 4 : 2.5, theme->bar_ink);
}

/* From right to left. */
static int list_figures(const ScoreBar *bar, Figure figures[MAX_FIGURES]) {
    int count = 0;
    figures[count].label = "Best";
    snprintf(figures[count++].value, sizeof figures->value, "%d", bar->status.best);
    figures[count].label = "Length";
    snprintf(figures[count++].value, sizeof figures->value, "%d", bar->length);
    if (bar->status.mode != NULL) {
        figures[count].label = "Game";
        snprintf(figures[count++].value, sizeof figures->value, "%s", bar->status.mode);
    }
    if (bar->status.is_muted) {
        figures[count++] = (Figure){"Sound", "Off"};
    }
    return count;
}

static void paint_figures(const ScoreBar *bar, Canvas *canvas, const Theme *theme, Box room) {
    Figure figures[MAX_FIGURES];
    int count = list_figures(bar, figures);
    double width = fmin(WIDEST_FIGURE, 0.62 * room.width / count);
    for (int i = 0; i < count; i++) {
        room.width -= width;
        Box box = {room.width + 3, room.y + 3, width - 6, 16};
        letter_line(canvas, figures[i].label, box, (Pen){13, theme->bar_soft_ink, ALIGN_CENTRE});
        box.y += 20;
        letter_line(canvas, figures[i].value, box, (Pen){18, theme->bar_ink, ALIGN_CENTRE});
    }
    room.width -= 6;
    char score[32];
    snprintf(score, sizeof score, "Score %d", bar->score);
    letter_line(canvas, score, box_inset(room, 2), (Pen){30, theme->bar_ink, ALIGN_LEFT});
}

void score_bar_paint(const ScoreBar *bar, Canvas *canvas, const Theme *theme,
                     const Layout *layout) {
    canvas_save(canvas);
    canvas_clip(canvas, layout->bar);
    canvas_fill_box(canvas, layout->bar, theme->window);
    canvas_transform(canvas, (Point){layout->bar.x, layout->bar.y}, 0, layout->unit);
    Box leftmost = button_box(layout, 0);
    paint_button(canvas, theme, leftmost, bar->status.button);
    if (bar->status.replay_speed > 0) {
        char speed[16];
        snprintf(speed, sizeof speed, "%d×", bar->status.replay_speed);
        leftmost = button_box(layout, 1);
        paint_button(canvas, theme, leftmost, BAR_SPEED);
        letter_line(canvas, speed, leftmost, (Pen){17, theme->bar_ink, ALIGN_CENTRE});
    }
    paint_figures(bar, canvas, theme, (Box){0, leftmost.y, leftmost.x - 4, BUTTON_SIZE});
    canvas_restore(canvas);
}

BarButton score_bar_hit(const BarStatus *status, const Layout *layout, Point point) {
    Point inside = {(point.x - layout->bar.x) / layout->unit,
                    (point.y - layout->bar.y) / layout->unit};
    if (box_contains(button_box(layout, 0), inside)) {
        return status->button;
    }
    bool hits_speed = status->replay_speed > 0 && box_contains(button_box(layout, 1), inside);
    return hits_speed ? BAR_SPEED : BAR_NO_BUTTON;
}
