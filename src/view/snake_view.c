#include "view/snake_view.h"

#include "view/art/outfits.h"
#include "view/art/props.h"
#include "view/bar/hint.h"
#include "view/bar/timeline.h"
#include "view/board/ending.h"
#include "view/board/snake_pose.h"
#include "view/count_in.h"
#include "view/editor/editor_layout.h"
#include "view/panels/note_layout.h"
#include "view/shapes.h"
#include "view/sound.h"
#include "view/steering_buttons.h"

/* In ordinary pixels. In smaller cells, flies and heads are drawn enlarged. */
static const double SMALLEST_FLY = 16;

static bool is_calm(const Scene *scene) {
    return scene->style.motion == MOTION_REDUCED;
}

/* ---- Watching the model ---- */

static void notice(void *context, const SnakeModel *model, ModelEvent event) {
    SnakeView *view = context;
    board_view_notice(&view->board, model, event);
    view->sounds |= sound_for_event(model, event);
}

Observer snake_view_watch(SnakeView *view, const SnakeModel *model) {
    view->model = model;
    snake_view_note_jump(view);
    return (Observer){notice, view};
}

void snake_view_note_jump(SnakeView *view) {
    view->sounds = 0;
    view->jumps++;
    board_view_reset(&view->board);
}

void snake_view_add_sound(SnakeView *view, Sound sound) {
    view->sounds |= 1U << sound;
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

/* ---- Drawing ---- */

static void paint_overlays(const SnakeView *view, const Scene *scene, const BoardPicture *board);

/* The snakes are painted in two layers, because a fly lies over a body but under a head. */
void snake_view_draw(SnakeView *view, Canvas *canvas, const Scene *scene) {
    BoardPicture board;
    snake_view_arrange(view, canvas, scene);
    snake_view_compose_board(view, canvas, scene, &board);

    snake_view_paint_window(view, canvas, board.place);
    board_paint_ground(&board);
    board_paint_bodies(&board);
    board_paint_flies(&board);
    board_paint_heads(&board);
    snake_view_paint_score(view, canvas, scene);
    paint_overlays(view, scene, &board);
}

void snake_view_compose_board(const SnakeView *view, Canvas *canvas, const Scene *scene,
                              BoardPicture *board) {
    board_view_compose(&view->board, snake_view_board_painter(view, canvas, scene), &view->layout,
                       board);
}

void snake_view_paint_window(const SnakeView *view, Canvas *canvas, Box board) {
    Box window = view->layout.window;
    Point end = {board.x + board.width, board.y + board.height};
    Box sides[] = {{0, 0, window.width, board.y},
                   {0, board.y, board.x, board.height},
                   {end.x, board.y, window.width, board.height},
                   {0, end.y, window.width, window.height}};
    for (int side = 0; side < 4; side++) {
        canvas_fill_box(canvas, sides[side], view->theme.window);
    }
    steering_buttons_paint(canvas, &view->theme, &view->layout, view->model->rules.steering);
}

void snake_view_paint_score(const SnakeView *view, Canvas *canvas, const Scene *scene) {
    ScoreBar bar = score_bar_of(view->model, scene->bar);
    if (scene_has_hint(scene)) {
        PanelPainter painter = snake_view_panel_painter(view, canvas, scene);
        hint_paint(&painter, &bar, &view->layout);
    } else {
        score_bar_paint(&bar, canvas, &view->theme, &view->layout);
    }
}

/* ---- What lies on top ---- */

void snake_view_paint_timeline(const SnakeView *view, Canvas *canvas, const Scene *scene) {
    timeline_paint(canvas, &view->theme, &view->layout, view->model->frame, scene->replay_frames);
}

static void paint_count_in(const SnakeView *view, Canvas *canvas, const Scene *scene) {
    if (scene->has_touch_screen && scene->button_sets == 0) {
        count_in_paint_halves(canvas, &view->theme, &view->layout, &view->model->rules,
                              scene->language);
    }
    count_in_paint_rings(canvas, &view->theme, &view->layout, view->model, scene->bar.count_in,
                         scene->language);
}

static void paint_celebration(const SnakeView *view, Canvas *canvas, const Scene *scene) {
    enum { PIECES = 70, PIECES_ACROSS = 14 };
    Box board = view->layout.board;
    double unit = fmax(board.width, board.height) / PIECES_ACROSS;

    canvas_save(canvas);
    canvas_transform(canvas, box_centre(board), 0, unit);
    confetti_paint(canvas, &view->theme, PLAYER_ONE,
                   (Point){board.width / unit, board.height / unit}, PIECES,
                   is_calm(scene) ? 0 : (double)scene->celebration / MICROSECONDS);
    canvas_restore(canvas);
}

static bool dims_board(const Panel *panel) {
    return panel != NULL && panel->kind != PANEL_HINT && panel->kind != PANEL_BESIDE;
}

/* Dims the window. The score bar is painted again at full brightness, or is blanked if the card
 * overlaps it. */
static void dim_for_panel(const SnakeView *view, Canvas *canvas, const Scene *scene) {
    const Theme *theme = &view->theme;
    canvas_fill_box(canvas, view->layout.window, colour_faded(theme->window, 0.6));
    if (!box_overlaps(view->panel_layout.card, view->layout.bar)) {
        snake_view_paint_score(view, canvas, scene);
    } else {
        canvas_fill_box(canvas, view->layout.bar, theme->window);
    }
}

static void paint_overlays(const SnakeView *view, const Scene *scene, const BoardPicture *board) {
    Canvas *canvas = board->painter.canvas;
    /* These two come after the score, because in a crash they may overlap the bar. */
    board_paint_edge(board);
    board_paint_ending(board);
    if (scene->replay_frames > 0) {
        snake_view_paint_timeline(view, canvas, scene);
    }
    if (scene->bar.count_in > 0) {
        paint_count_in(view, canvas, scene);
    }
    if (scene->celebration > 0) {
        paint_celebration(view, canvas, scene);
    }
    if (scene->note != NULL) {
        panel_paint(&(PanelPainter){canvas, &view->theme, scene->note, &view->note_layout});
    }
    if (dims_board(scene->panel)) {
        dim_for_panel(view, canvas, scene);
    }
    if (scene->panel != NULL && !scene_has_hint(scene)) {
        PanelPainter painter = snake_view_panel_painter(view, canvas, scene);
        panel_paint(&painter);
    }
}

/* ---- Deciding where things go ---- */

void snake_view_scroll(SnakeView *view, double pixels) {
    const PanelLayout *layout =
        view->note_layout.most_scroll > 0 ? &view->note_layout : &view->panel_layout;
    if (layout->most_scroll > 0) {
        view->scroll = clamp(view->scroll + pixels / layout->scale, 0, layout->most_scroll);
    }
}

/* The item to scroll into view, or NO_ITEM to scroll to the top, where a notice is. A panel with
 * only one button is meant to be read, so it starts at the top too. */
static int32_t item_to_reveal(const Panel *panel) {
    bool is_for_reading = panel_next_active(panel, panel->focus, 1) == panel->focus;
    return panel_hash_messages(panel) != 0 || is_for_reading ? panel_find_message(panel)
                                                             : panel->focus;
}

/* The scroll stays where the player left it, until the screen, a message or the focus changes. */
static void scroll_panel(SnakeView *view, const Scene *scene) {
    const Panel *panel = scene->panel;
    PanelLayout *layout = &view->panel_layout;
    uint32_t messages = panel_hash_messages(scene->note != NULL ? scene->note : panel);
    bool is_new = panel->number != view->panel_number;
    bool has_news = is_new || messages != view->messages;
    int32_t item = has_news ? item_to_reveal(panel) : panel->focus;
    panel_layout_scroll_to(layout, is_new || item == NO_ITEM ? 0 : view->scroll);
    if (has_news || panel->focus != view->panel_focus) {
        if (item != NO_ITEM) {
            panel_layout_reveal(layout, item);
        }
        view->scroll = layout->scroll;
    }
    view->panel_number = panel->number;
    view->panel_focus = panel->focus;
    view->messages = messages;
}

static void arrange_panel(SnakeView *view, Canvas *canvas, const Panel *panel) {
    PanelLayout *layout = &view->panel_layout;
    if (panel->kind == PANEL_HINT) {
        *layout = hint_layout(panel, canvas, &view->layout);
    } else if (panel->kind == PANEL_EDITOR) {
        *layout = editor_layout(panel, canvas, &view->layout);
    } else if (panel->kind == PANEL_BESIDE) {
        *layout = note_layout(panel, canvas, &view->layout, view->model, false);
    } else {
        *layout = panel_layout_compute(panel, canvas, &view->layout);
    }
    layout->is_mirrored = view->layout.is_mirrored;
}

static void choose_colours(SnakeView *view, const Scene *scene) {
    view->theme = outfit_dress(theme_get(scene->style.theme), scene->look);
    view->theme.shows_scenery &= !is_calm(scene);
    view->board_theme = view->theme;
    if (view->theme.shows_scenery && scene->scenery != NULL) {
        view->board_theme = scenery_board_theme(scene->scenery, &view->theme);
        view->theme = scenery_window_theme(scene->scenery, &view->theme);
    }
}

void snake_view_arrange(SnakeView *view, Canvas *canvas, const Scene *scene) {
    choose_colours(view, scene);
    view->layout = layout_compute(scene->viewport, &view->model->rules.maze, scene->style.cell_size,
                                  scene->button_sets);
    view->layout.is_mirrored = language_is_right_to_left(scene->language);
    canvas_set_language(canvas, scene->language != NULL ? scene->language->code : "en",
                        view->layout.is_mirrored);
    if (scene->replay_frames > 0) {
        layout_add_foot(&view->layout, &view->model->rules.maze);
    }
    if (scene->panel != NULL) {
        arrange_panel(view, canvas, scene->panel);
        scroll_panel(view, scene);
        board_view_end_effects(&view->board); /* no game runs behind a panel */
    }
    view->note_layout.most_scroll = 0;
    if (scene->note != NULL) {
        view->note_layout =
            note_layout(scene->note, canvas, &view->layout, view->model, scene->panel != NULL);
        view->note_layout.is_mirrored = view->layout.is_mirrored;
        panel_layout_scroll_to(&view->note_layout, view->scroll);
    }
}

BoardPainter snake_view_board_painter(const SnakeView *view, Canvas *canvas, const Scene *scene) {
    const SnakeModel *model = view->model;
    bool is_over = !snake_model_is_playing(model);
    bool is_smooth = scene->style.motion == MOTION_SMOOTH && !is_over;
    double since_end = is_over ? fmin((double)scene->since_end, ENDING_DURATION) / MICROSECONDS : 0;
    double frames = model->frame + (is_smooth ? (double)model->timer / MICROSECONDS : 0);
    return (BoardPainter){
        .canvas = canvas,
        .model = model,
        .snake = &model->players[PLAYER_ONE],
        .theme = &view->board_theme,
        .scenery = view->theme.shows_scenery ? scene->scenery : NULL,
        .is_calm = is_calm(scene),
        .is_turned = view->layout.is_turned,
        .cell_pixels = view->layout.cell,
        .margin = view->layout.margin / view->layout.cell,
        .zoom = fmax(1, SMALLEST_FLY * scene->viewport.scale / view->layout.cell),
        .time = frames / FRAMES_PER_SECOND + since_end,
        .since_end = since_end,
        .glide = glide_of(model, is_smooth),
        .ghost = scene->ghost,
        .ghost_glide = scene->ghost != NULL ? glide_of_ghost(scene->ghost, model, is_smooth) : 0};
}

PanelPainter snake_view_panel_painter(const SnakeView *view, Canvas *canvas, const Scene *scene) {
    return (PanelPainter){.canvas = canvas,
                          .theme = &view->theme,
                          .panel = scene->panel,
                          .layout = &view->panel_layout,
                          .time = (double)scene->panel_time / MICROSECONDS,
                          .is_calm = is_calm(scene)};
}
