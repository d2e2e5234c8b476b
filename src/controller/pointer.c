#include "controller/pointer.h"

#include "controller/actions.h"
#include "controller/game.h"
#include "controller/playback.h"
#include "controller/screens.h"

enum { FIRST_REPEAT = 400000, NEXT_REPEAT = 60000 };
static const double SWIPE_DISTANCE = 16; /* in ordinary pixels */
static const double SWIPE_CLEARNESS = 1.5;

bool pointer_is_repeating(const Snake *snake) {
    const Pointer *pointer = &snake->pointer;
    return pointer->is_down && pointer->pressed.item != NO_ITEM && pointer->pressed.step != 0;
}

void pointer_tick(Snake *snake, int64_t elapsed) {
    if (pointer_is_repeating(snake) && (snake->pointer.time_to_repeat -= elapsed) <= 0) {
        snake->pointer.time_to_repeat = NEXT_REPEAT;
        action_press_focus(snake, snake->pointer.pressed.step);
    }
}

static Direction direction_of(Point way) {
    if (fabs(way.x) > fabs(way.y)) {
        return way.x > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT;
    }
    return way.y > 0 ? DIRECTION_DOWN : DIRECTION_UP;
}

static void steer_toward(Snake *snake, Direction heading) {
    const SnakeModel *model = &snake->game.model;
    game_steer(snake, turn_queue_key_toward(&model->turns, model->rules.steering, heading));
}

static void follow_swipe(Snake *snake, Point point) {
    Pointer *pointer = &snake->pointer;
    Point moved = point_along(point, pointer->anchor, -1);
    double along = fmax(fabs(moved.x), fabs(moved.y));
    double across = fmin(fabs(moved.x), fabs(moved.y));
    if (along < SWIPE_DISTANCE * snake->viewport.scale || along < SWIPE_CLEARNESS * across) {
        return;
    }
    /* The anchor follows the finger, so that a bend in the stroke is noticed at once. */
    pointer->anchor = point;
    if (!pointer->has_swiped || direction_of(moved) != pointer->swipe) {
        pointer->has_swiped = true;
        pointer->pressed.item = NO_ITEM;
        pointer->swipe = direction_of(moved);
        steer_toward(snake, pointer->swipe);
    }
}

static void turn_by_half(Snake *snake, Point point) {
    game_steer(snake, point.x < snake->viewport.width / 2.0 ? DIRECTION_LEFT : DIRECTION_RIGHT);
}

/* The snake turns to the side of it on which the click fell. */
static void turn_toward_click(Snake *snake, Point point) {
    const SnakeModel *model = &snake->game.model;
    Point head = box_centre(layout_cell_box(&snake->view.layout, snake_model_head(model)));
    Point offset = point_along(point, head, -1);
    Point heading = point_toward(turn_queue_last(&model->turns));
    Point sideways = heading.x == 0 ? (Point){offset.x, 0} : (Point){0, offset.y};
    if (fabs(sideways.x + sideways.y) > snake->view.layout.cell / 2) {
        steer_toward(snake, direction_of(sideways));
    }
}

static void tap_board(Snake *snake, Point point, bool is_touch) {
    if (snake->game.model.rules.steering == STEERING_RELATIVE) {
        turn_by_half(snake, point);
    } else if (snake_screen(snake) == SCREEN_READY) {
        game_resume(snake);
    } else if (!is_touch) {
        turn_toward_click(snake, point);
    }
}

static bool press_bar(Snake *snake, Point point) {
    ScoreBar bar = screen_score_bar(snake);
    BarButton button = score_bar_hit(&bar, &snake->view.layout, point);
    if (button == BAR_PAUSE) {
        game_pause(snake);
    } else if (button == BAR_MENU || button == BAR_CLOSE) {
        action_back(snake);
    } else if (button == BAR_SPEED) {
        snake->playback.speed = bar.replay_speed < FASTEST_PLAYBACK ? 2 * bar.replay_speed : 1;
    }
    return button != BAR_NO_BUTTON;
}

/* Only a panel that has been painted has a layout to hit. */
static bool panel_is_shown(const Snake *snake) {
    return screen_has_panel(snake) && snake->view.shown.panel != NULL &&
           snake->view.shown.panel_revision >= snake->screen_revision;
}

static PanelHit hit_panel(const Snake *snake, Point point) {
    if (!panel_is_shown(snake)) {
        return (PanelHit){NO_ITEM, 0};
    }
    return panel_layout_hit(&snake->view.panel_layout, &snake->panel, point);
}

static void press(Snake *snake, Point point, bool is_touch) {
    Pointer *pointer = &snake->pointer;
    bool is_on_card = panel_is_shown(snake) && box_contains(snake->view.panel_layout.card, point);
    *pointer = (Pointer){.is_down = true,
                         .anchor = point,
                         .pressed = hit_panel(snake, point),
                         .time_to_repeat = FIRST_REPEAT};
    if (pointer->pressed.item != NO_ITEM) {
        screen_focus(snake, pointer->pressed.item);
        if (pointer->pressed.step != 0) {
            action_press_focus(snake, pointer->pressed.step);
        }
    } else if (!is_on_card && press_bar(snake, point)) {
        return;
    }
    if (snake_screen(snake) != SCREEN_READY && snake_screen(snake) != SCREEN_PLAYING) {
        return;
    }
    /* A finger may yet turn out to be swiping, even from a button; a click acts at once. */
    pointer->may_steer = is_touch;
    if (!is_touch && !is_on_card) {
        tap_board(snake, point, false);
    }
}

static void release(Snake *snake, Point point) {
    Pointer *pointer = &snake->pointer;
    int32_t item = pointer->pressed.item;
    if (item != NO_ITEM) {
        if (hit_panel(snake, point).item == item && snake->panel.items[item].kind != ITEM_CHOOSER) {
            screen_focus(snake, item);
            action_press_focus(snake, 1);
        }
    } else if (pointer->may_steer && !pointer->has_swiped) {
        tap_board(snake, point, true);
    }
}

static void move(Snake *snake, Point point, bool is_touch) {
    Pointer *pointer = &snake->pointer;
    int32_t item = hit_panel(snake, point).item;
    if (pointer->is_down && pointer->may_steer) {
        follow_swipe(snake, point);
    } else if (!pointer->is_down && !is_touch && item != NO_ITEM &&
               !snake->options_screen.awaits_key) {
        screen_focus(snake, item);
    }
}

void snake_point(Snake *snake, PointerPhase phase, Point point, bool is_touch) {
    Pointer *pointer = &snake->pointer;
    if (screen_is_deaf(snake) || phase == POINTER_CANCEL) {
        pointer->is_down = false;
    } else if (phase == POINTER_DOWN) {
        press(snake, point, is_touch);
    } else if (phase == POINTER_MOVE) {
        move(snake, point, is_touch);
    } else if (pointer->is_down) {
        pointer->is_down = false;
        release(snake, point);
    }
}
