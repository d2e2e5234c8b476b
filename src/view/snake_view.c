#include "view/snake_view.h"

#include "view/board/ending.h"
#include "view/count_in.h"
#include "view/panels/hint.h"
#include "view/panels/note_layout.h"
#include "view/shapes.h"

/* In ordinary pixels. */
static const double SMALLEST_FLY = 16;

/* The score stays bright above the dimmed board, unless the card is in its way. */
static void dim_for_panel(const SnakeView *view, Canvas *canvas, const Scene *scene) {
    const Theme *theme = theme_get(scene->style.theme);
    canvas_fill_box(canvas, view->layout.window, colour_faded(theme->window, 0.6));
    if (view->panel_layout.card.y >= view->layout.bar.height) {
        snake_view_paint_bar(view, canvas, scene);
    } else {
        canvas_fill_box(canvas, view->layout.bar, theme->window);
    }
}

void snake_view_draw(SnakeView *view, Canvas *canvas, const Scene *scene) {
    const Theme *theme = theme_get(scene->style.theme);
    bool dims = scene->panel != NULL && scene->panel->kind != PANEL_HINT;
    snake_view_arrange(view, canvas, scene);
    canvas_fill_box(canvas, view->layout.window, theme->window);
    if (!dims) {
        snake_view_paint_bar(view, canvas, scene);
    }

    BoardPicture board;
    board_view_compose(&view->board, snake_view_board_painter(view, canvas, scene), &board);
    board_picture_paint(&board, &view->layout);

    if (scene->bar.count_in > 0) {
        count_in_paint(canvas, theme, &view->layout, &view->model->snake, scene->bar.count_in);
    }
    if (scene->note != NULL) {
        panel_paint(&(PanelPainter){canvas, theme, scene->note, &view->note_layout});
    }
    if (dims) {
        dim_for_panel(view, canvas, scene);
        PanelPainter painter = snake_view_panel_painter(view, canvas, scene);
        panel_paint(&painter);
    }
}

static void notice(void *context, const SnakeModel *model, ModelEvent event) {
    SnakeView *view = context;
    board_view_notice(&view->board, model, event);
    view->sounds |= sound_for_event(model, event);
}

Observer snake_view_watch(SnakeView *view, const SnakeModel *model) {
    view->model = model;
    view->sounds = 0;
    board_view_reset(&view->board);
    return (Observer){notice, view};
}

bool snake_view_take_sound(SnakeView *view, Sound *sound) {
    for (Sound waiting = 0; waiting < SOUND_COUNT; waiting++) {
        if ((view->sounds & 1U << waiting) != 0) {
            view->sounds &= ~(1U << waiting);
            *sound = waiting;
            return true;
        }
    }
    return false;
}

void snake_view_arrange(SnakeView *view, Canvas *canvas, const Scene *scene) {
    view->layout =
        layout_compute(scene->viewport, &view->model->rules.maze, scene->style.cell_size);
    if (scene->panel != NULL) {
        view->panel_layout = scene->panel->kind == PANEL_HINT
                                 ? hint_layout(scene->panel, &view->layout)
                                 : panel_layout_compute(scene->panel, canvas, &view->layout);
        view->panel_number = scene->panel->number;
    }
    if (scene->note != NULL) {
        view->note_layout =
            note_layout(scene->note, canvas, &view->layout, view->model, scene->panel != NULL);
    }
}

BoardPainter snake_view_board_painter(const SnakeView *view, Canvas *canvas, const Scene *scene) {
    const SnakeModel *model = view->model;
    bool is_over = model->state != STATE_PLAYING;
    bool is_smooth = scene->style.motion == MOTION_SMOOTH && !is_over;
    double since_end = is_over ? fmin((double)scene->since_end, ENDING_DURATION) / MICROSECONDS : 0;
    double frames = model->frame + (is_smooth ? (double)model->timer / MICROSECONDS : 0);
    return (BoardPainter){.canvas = canvas,
                          .model = model,
                          .snake = &model->snake,
                          .theme = theme_get(scene->style.theme),
                          .is_calm = scene->style.motion == MOTION_REDUCED,
                          .cell_pixels = view->layout.cell,
                          .margin = view->layout.margin / view->layout.cell,
                          .zoom = fmax(1, SMALLEST_FLY * scene->viewport.scale / view->layout.cell),
                          .time = frames / FRAMES_PER_SECOND + since_end,
                          .since_end = since_end,
                          .glide = spine_glide(model, is_smooth)};
}

PanelPainter snake_view_panel_painter(const SnakeView *view, Canvas *canvas, const Scene *scene) {
    return (PanelPainter){.canvas = canvas,
                          .theme = theme_get(scene->style.theme),
                          .panel = scene->panel,
                          .layout = &view->panel_layout,
                          .time = (double)scene->panel_time / MICROSECONDS,
                          .is_calm = scene->style.motion == MOTION_REDUCED};
}

void snake_view_paint_bar(const SnakeView *view, Canvas *canvas, const Scene *scene) {
    ScoreBar bar = score_bar_of(view->model, scene->bar);
    if (scene->panel != NULL && scene->panel->kind == PANEL_HINT) {
        PanelPainter painter = snake_view_panel_painter(view, canvas, scene);
        hint_paint(&painter, &bar, &view->layout);
    } else {
        score_bar_paint(&bar, canvas, theme_get(scene->style.theme), &view->layout);
    }
}
