#include "view/snake_view.h"

#include "view/ending.h"
#include "view/panel_painter.h"
#include "view/shapes.h"
#include "view/spine.h"

/* In ordinary pixels. */
static const double SMALLEST_FLY = 16;

static void start_afresh(SnakeView *view) {
    view->layout = layout_compute(view->viewport, &view->model->rules.maze, view->style.cell_size);
    view->is_whole = false;
}

static void notice(void *context, const SnakeModel *model, ModelEvent event) {
    SnakeView *view = context;
    view->board_changed = true;
    board_view_notice(&view->board, model, event);
    if (event.kind == EVENT_STARTED) {
        snake_view_watch(view, model);
    } else if (event.kind == EVENT_ATE) {
        view->sounds |= 1U << SOUND_EAT;
    } else if (event.kind == EVENT_FLY_LEFT) {
        view->sounds |= 1U << SOUND_FLY_LEFT;
    } else if (event.kind == EVENT_ENDED) {
        view->sounds |= 1U << (model->state == STATE_FILLED ? SOUND_RECORD : SOUND_CRASH);
    }
}

Observer snake_view_watch(SnakeView *view, const SnakeModel *model) {
    view->model = model;
    view->sounds = 0;
    board_view_reset(&view->board);
    start_afresh(view);
    return (Observer){notice, view};
}

void snake_view_configure(SnakeView *view, Style style, Viewport viewport) {
    if (style.theme != view->style.theme || style.motion != view->style.motion ||
        style.cell_size != view->style.cell_size || viewport.width != view->viewport.width ||
        viewport.height != view->viewport.height || viewport.scale != view->viewport.scale) {
        view->style = style;
        view->viewport = viewport;
        start_afresh(view);
    }
}

void snake_view_invalidate(SnakeView *view) {
    view->is_whole = false;
}

static Stage stage_for(const SnakeView *view, Canvas *canvas, const Scene *scene) {
    const SnakeModel *model = view->model;
    bool is_over = model->state != STATE_PLAYING;
    bool is_smooth = view->style.motion == MOTION_SMOOTH && !is_over;
    double since_end = is_over ? fmin((double)scene->since_end, ENDING_DURATION) / MICROSECONDS : 0;
    double frames = model->frame + (is_smooth ? (double)model->timer / MICROSECONDS : 0);
    return (Stage){.canvas = canvas,
                   .model = model,
                   .theme = theme_get(view->style.theme),
                   .is_calm = view->style.motion == MOTION_REDUCED,
                   .cell_pixels = view->layout.cell,
                   .margin = view->layout.margin / view->layout.cell,
                   .zoom = fmax(1, SMALLEST_FLY * view->viewport.scale / view->layout.cell),
                   .time = frames / FRAMES_PER_SECOND + since_end,
                   .since_end = since_end,
                   .glide = spine_glide(model, is_smooth)};
}

static PanelPainter painter_for(const SnakeView *view, const Stage *stage, const Scene *scene) {
    return (PanelPainter){stage->canvas,
                          stage->theme,
                          scene->panel,
                          &view->panel_layout,
                          (double)scene->panel_time / MICROSECONDS,
                          stage->is_calm};
}

static void paint_everything(SnakeView *view, const Stage *stage, const Scene *scene) {
    const Layout *layout = &view->layout;
    canvas_fill_box(stage->canvas, layout->window, stage->theme->window);
    if (scene->panel == NULL || scene->panel->is_hint) {
        score_bar_paint(&scene->bar, stage->canvas, stage->theme, layout);
    }
    board_view_paint_all(&view->board, stage, layout);
    if (scene->panel == NULL) {
        return;
    }
    if (!scene->panel->is_hint) {
        canvas_fill_box(stage->canvas, layout->window, colour_faded(stage->theme->window, 0.6));
        /* The score stays bright, unless the card is in its way. */
        if (view->panel_layout.card.y >= layout->bar.height) {
            score_bar_paint(&scene->bar, stage->canvas, stage->theme, layout);
        } else {
            canvas_fill_box(stage->canvas, layout->bar, stage->theme->window);
        }
    }
    PanelPainter painter = painter_for(view, stage, scene);
    panel_paint_card(&painter);
    panel_paint_contents(&painter);
}

/* Lays the panel out if it is new. Returns whether the card has come, gone or moved. */
static bool place_panel(SnakeView *view, Canvas *canvas, const Scene *scene) {
    bool was_up = view->shown.panel != NULL;
    if (scene->panel == NULL) {
        return was_up;
    }
    if (was_up && view->is_whole && scene->panel_revision == view->shown.panel_revision) {
        return false;
    }
    PanelLayout before = view->panel_layout;
    view->panel_layout = panel_layout_compute(scene->panel, canvas, &view->layout, view->model);
    return !was_up || !box_equals(before.card, view->panel_layout.card) ||
           before.padding != view->panel_layout.padding;
}

static void paint_panel_changes(SnakeView *view, const Stage *stage, const Scene *scene,
                                Patches *patches) {
    PanelPainter painter = painter_for(view, stage, scene);
    Box painted = {0};
    if (scene->panel_revision != view->shown.panel_revision) {
        painted = panel_paint_contents(&painter);
    } else if (scene->panel_time != view->shown.panel_time) {
        painted = panel_paint_lawn(&painter);
    }
    if (painted.width > 0) {
        patches_add(patches, painted);
    }
}

Patches snake_view_paint(SnakeView *view, Canvas *canvas, const Scene *scene) {
    Stage stage = stage_for(view, canvas, scene);
    Patches patches = {0};
    bool card_moved = place_panel(view, canvas, scene);
    bool bar_changed = !score_bar_equals(&scene->bar, &view->shown.bar);
    bool board_changed = view->board_changed || stage.time != view->shown_time;
    bool is_in_play = scene->panel == NULL && view->model->state == STATE_PLAYING;

    if (!view->is_whole || card_moved || (!is_in_play && (bar_changed || board_changed))) {
        paint_everything(view, &stage, scene);
        patches = (Patches){.is_whole = true, .count = 1, .boxes = {view->layout.window}};
    } else if (scene->panel != NULL) {
        paint_panel_changes(view, &stage, scene, &patches);
    } else {
        if (board_changed) {
            board_view_paint_changes(&view->board, &stage, &view->layout, &patches);
        }
        if (bar_changed) {
            score_bar_paint(&scene->bar, canvas, stage.theme, &view->layout);
            patches_add(&patches, view->layout.bar);
        }
    }
    view->shown = *scene;
    view->shown_time = stage.time;
    view->is_whole = true;
    view->board_changed = false;
    return patches;
}

bool snake_view_take_sound(SnakeView *view, Sound *sound) {
    for (int waiting = 0; waiting < SOUND_COUNT; waiting++) {
        if ((view->sounds & 1U << waiting) != 0) {
            view->sounds &= ~(1U << waiting);
            *sound = (Sound)waiting;
            return true;
        }
    }
    return false;
}
