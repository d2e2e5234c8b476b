#include "view/target.h"

#include "view/bar/timeline.h"
#include "view/editor/editor_layout.h"

static void find_side(const SnakeView *view, Point point, Target *target) {
    const Serpent *snake = &view->model->players[PLAYER_ONE];
    Point head = box_centre(layout_cell_box(&view->layout, serpent_head(snake)));
    Direction right = direction_clockwise(
        layout_shown_way(view->layout.is_turned, turn_queue_last(&snake->turns)));
    Point way = point_toward(right);
    double distance = (point.x - head.x) * way.x + (point.y - head.y) * way.y;
    target->is_beside_path = fabs(distance) > view->layout.cell / 2;
    target->side = distance > 0 ? right : direction_opposite(right);
}

/* Player 1 has the left half of the window, or the upper half if the board is turned. */
static void find_half(const Layout *layout, Point point, Target *target) {
    double across = point.x / layout->window.width;
    bool is_second = layout->is_turned ? point.y >= layout->window.height / 2 : across >= 0.5;
    double within = layout->is_turned ? across : 2 * across - is_second;
    target->half = across < 0.5 ? DIRECTION_LEFT : DIRECTION_RIGHT;
    target->player = is_second ? PLAYER_TWO : PLAYER_ONE;
    target->player_half = within < 0.5 ? DIRECTION_LEFT : DIRECTION_RIGHT;
}

/* How far to scroll for each pixel dragged. Dragging the contents scrolls the opposite way to
 * dragging the scroll bar's thumb. */
static double drag_at(const PanelLayout *layout, Point point) {
    Box card = layout->card;
    double gutter = SCROLL_GUTTER + layout->padding;
    if (layout->most_scroll == 0) {
        return 0;
    }
    return panel_layout_point(layout, point).x < card.width / layout->scale - gutter
               ? -1
               : 1 + layout->most_scroll * layout->scale / card.height;
}

/* A stroke may continue outside the drawing, so the cell is found even for a point outside it. */
static void find_cell(const SnakeView *view, const Panel *panel, Point point, Target *target) {
    Box room = editor_layout_room(&view->panel_layout);
    target->cell = drawing_view_cell_at(&panel->drawing, room, point);
    target->kind = box_contains(room, point) ? TARGET_DRAWING : target->kind;
}

Target target_at(const SnakeView *view, const Scene *scene, Point point) {
    Target target = {
        .kind = TARGET_BOARD, .item = NO_ITEM, .is_game_waiting = scene->panel != NULL};
    target.is_on_board = box_contains(view->layout.board, point);
    target.cell = layout_cell_at(&view->layout, point);
    find_side(view, point, &target);
    find_half(&view->layout, point, &target);
    TimelineHit on_timeline = timeline_hit(&view->layout, point);
    target.share = on_timeline.share;
    if (scene->panel == NULL || scene_has_hint(scene)) {
        target.steering = steering_buttons_hit(&view->layout, view->model->rules.steering, point);
    }
    bool is_panel_drawn = scene->panel != NULL && scene->panel->number == view->panel_number;
    if (is_panel_drawn && box_contains(view->panel_layout.card, point)) {
        PanelHit hit = panel_layout_hit(&view->panel_layout, scene->panel, point);
        target.kind = hit.item != NO_ITEM ? TARGET_ITEM : TARGET_CARD;
        target.item = hit.item;
        target.step = hit.step;
        target.drag = drag_at(&view->panel_layout, point);
        target.repeats = hit.step != 0 && scene->panel->items[hit.item].repeats;
    } else if (view->note_layout.most_scroll > 0 && box_contains(view->note_layout.card, point)) {
        target.kind = TARGET_CARD;
        target.drag = drag_at(&view->note_layout, point);
    } else if (target.steering.is_hit) {
        target.kind = TARGET_STEERING_BUTTON;
    } else if (box_contains(view->layout.foot, point)) {
        target.kind = TARGET_TIMELINE;
        target.step = on_timeline.step;
    } else {
        target.button = score_bar_hit(&scene->bar, &view->layout, point);
        target.kind = target.button != ICON_NONE ? TARGET_BAR_BUTTON : TARGET_BOARD;
    }
    if (is_panel_drawn && scene->panel->kind == PANEL_EDITOR) {
        find_cell(view, scene->panel, point, &target);
    }
    return target;
}
