#include "view/repaint/repainter.h"

/* The repainter does not observe the ghost. Its neck and tail sprites cover every cell that changes
 * in up to this many frames. */
enum { MOST_GHOST_FRAMES = 3 };

/* Several moves may happen between two paints, and no sprite covers the earlier moves' cells. */
static void notice(void *context, const SnakeModel *model, ModelEvent event) {
    Repainter *repainter = context;
    repainter->has_news = true;
    damage_add_event(&repainter->damage, model, event);
}

Observer repainter_watch(Repainter *repainter) {
    repainter_forget(repainter);
    return (Observer){notice, repainter};
}

void repainter_forget(Repainter *repainter) {
    repainter->has_picture = false;
}

static void damage_under_moving_sprites(Damage *damage, const BoardPicture *board) {
    for (int32_t i = 0; i < board->sprites.count; i++) {
        const Sprite *sprite = &board->sprites.list[i];
        if (sprite->still_look == NOT_STILL) {
            damage_add_box(damage, &board->painter.model->rules, sprite->extent);
        }
    }
}

static void paint_board_changes(Damage *damage, const SnakeView *view, BoardPicture *board,
                                Patches *patches) {
    damage_under_moving_sprites(damage, board);
    stills_skip_undamaged(&board->sprites, damage);
    board->cells = damage->cells;
    board->cell_count = damage->count;
    board_paint_ground(board);
    board_paint_bodies(board);
    board_paint_flies(board);
    board_paint_heads(board);
    board_paint_ending(board);
    for (int32_t i = 0; i < damage->count; i++) {
        patches_add(patches, layout_cell_box(&view->layout, cell_from_index(damage->cells[i])));
    }
}

static int kind_of(const Panel *panel) {
    return panel != NULL ? (int)panel->kind : -1;
}

static bool are_same_panels(const Panel *a, const Panel *b) {
    return a == NULL || b == NULL ? a == b : panel_equals(a, b);
}

/* Whether two scenes agree in everything that would need a full repaint if it changed. */
static bool have_same_setting(const Scene *a, const Scene *b) {
    return a->style.theme == b->style.theme && a->style.motion == b->style.motion &&
           a->style.cell_size == b->style.cell_size && a->viewport.width == b->viewport.width &&
           a->viewport.height == b->viewport.height && a->viewport.scale == b->viewport.scale &&
           a->button_sets == b->button_sets && a->scenery == b->scenery && a->look == b->look &&
           a->ghost == b->ghost && a->bar.count_in == b->bar.count_in &&
           a->celebration == b->celebration && kind_of(a->panel) == kind_of(b->panel) &&
           (!scene_has_hint(a) || are_same_panels(a->panel, b->panel)) &&
           are_same_panels(a->note, b->note);
}

static int32_t ghost_frame(const Scene *scene) {
    return scene->ghost != NULL ? scene->ghost->frame : 0;
}

/* How a scene differs from what is on the canvas. */
typedef struct {
    bool everything;
    bool panel;
    bool panel_time;
    bool bar;
    bool board;
} Changes;

static Changes find_changes(const Repainter *repainter, SnakeView *view, Canvas *canvas,
                            const Scene *scene) {
    int32_t ghost_frames = ghost_frame(scene) - repainter->ghost_frame;
    bool has_jumped =
        view->jumps != repainter->jumps || ghost_frames < 0 || ghost_frames > MOST_GHOST_FRAMES;
    bool has_note_moved = scene->note != NULL && view->scroll != repainter->scroll;
    if (!repainter->has_picture || has_jumped || has_note_moved ||
        !have_same_setting(scene, &repainter->scene)) {
        return (Changes){.everything = true};
    }
    ScoreBar bar = score_bar_of(view->model, scene->bar);
    double board_time = snake_view_board_painter(view, canvas, scene).time;
    Changes changes = {
        .panel = scene->panel != NULL && (!panel_equals(scene->panel, &repainter->panel) ||
                                          view->scroll != repainter->scroll),
        .panel_time = scene->panel != NULL && scene->panel_time != repainter->scene.panel_time,
        .bar = !score_bar_equals(&bar, &repainter->bar),
        .board = repainter->has_news || ghost_frames > 0 || board_time != repainter->board_time};
    bool is_over = !snake_model_is_playing(view->model);
    bool is_covered = scene->panel != NULL || scene->bar.count_in > 0 ||
                      (is_over && (scene->note != NULL || scene->celebration > 0));
    changes.everything = is_covered && (changes.bar || changes.board);
    /* An ending may paint over the bar, so then the bar is repainted along with the board. */
    changes.board |= is_over && changes.bar;
    changes.bar &= !is_over;
    if (changes.panel) {
        PanelLayout before = view->panel_layout;
        snake_view_arrange(view, canvas, scene);
        changes.everything |= !box_equals(before.card, view->panel_layout.card) ||
                              before.padding != view->panel_layout.padding;
    }
    return changes;
}

static void remember(Repainter *repainter, const SnakeView *view, const Scene *scene) {
    repainter->has_picture = true;
    repainter->has_news = false;
    repainter->jumps = view->jumps;
    repainter->ghost_frame = ghost_frame(scene);
    repainter->bar = score_bar_of(view->model, scene->bar);
    repainter->scene = *scene;
    repainter->scroll = view->scroll;
    if (scene->panel != NULL) {
        repainter->panel = *scene->panel;
        repainter->scene.panel = &repainter->panel;
    }
    if (scene->note != NULL) {
        repainter->note = *scene->note;
        repainter->scene.note = &repainter->note;
    }
}

/* Shakes the board by copying its pixels. Repainting it would take longer for a longer snake. */
static void shake_board(const Repainter *repainter, const SnakeView *view, const Scene *scene,
                        const BoardPicture *board) {
    Box place = board->place;
    if (!box_equals(place, repainter->board_place)) {
        canvas_copy(board->painter.canvas, repainter->board_place, (Point){place.x, place.y});
    }
    snake_view_paint_window(view, board->painter.canvas, place);
    snake_view_paint_score(view, board->painter.canvas, scene);
    board_paint_edge(board);
}

/* Paints the board's changes, unless everything has just been drawn. */
static void update_board(Repainter *repainter, const SnakeView *view, Canvas *canvas,
                         const Scene *scene, Patches *patches) {
    BoardPicture board;
    snake_view_compose_board(view, canvas, scene, &board);
    if (!patches->is_everything && !snake_model_is_playing(view->model)) {
        shake_board(repainter, view, scene, &board);
        patches_add(patches, view->layout.window);
    }
    if (board.ghost_presence != repainter->ghost_presence && scene->ghost != NULL) {
        damage_add_body(&repainter->damage, &scene->ghost->players[PLAYER_ONE].body);
    }
    stills_update(&repainter->stills, &board.sprites, &repainter->damage);
    if (!patches->is_everything) {
        paint_board_changes(&repainter->damage, view, &board, patches);
    }
    /* The next frame must paint over this one's sprites. */
    damage_clear(&repainter->damage);
    damage_under_moving_sprites(&repainter->damage, &board);
    repainter->board_place = board.place;
    repainter->board_time = board.painter.time;
    repainter->ghost_presence = board.ghost_presence;
}

Patches repainter_paint(Repainter *repainter, SnakeView *view, Canvas *canvas, const Scene *scene) {
    Changes changes = find_changes(repainter, view, canvas, scene);
    Patches patches = {.is_everything = changes.everything};
    if (changes.everything) {
        snake_view_draw(view, canvas, scene);
        patches_add(&patches, view->layout.window);
    } else if (changes.panel || changes.panel_time) {
        PanelPainter painter = snake_view_panel_painter(view, canvas, scene);
        patches_add(&patches, changes.panel ? panel_paint_contents(&painter)
                                            : panel_paint_animation(&painter));
    }
    if (changes.everything || changes.board) {
        update_board(repainter, view, canvas, scene, &patches);
    }
    if (changes.board && !changes.everything && scene->replay_frames > 0) {
        snake_view_paint_timeline(view, canvas, scene);
        patches_add(&patches, view->layout.foot);
    }
    if (changes.bar && !changes.everything) {
        snake_view_paint_score(view, canvas, scene);
        patches_add(&patches, view->layout.bar);
    }
    remember(repainter, view, scene);
    return patches;
}
