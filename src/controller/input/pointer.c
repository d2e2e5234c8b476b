#include "controller/input/pointer.h"

enum { FIRST_REPEAT = 400000, NEXT_REPEAT = 60000 };
static const double SWIPE_DISTANCE = 16;
static const double SWIPE_CLEARNESS = 1.5;

static Direction direction_of(Point way) {
    if (fabs(way.x) > fabs(way.y)) {
        return way.x > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT;
    }
    return way.y > 0 ? DIRECTION_DOWN : DIRECTION_UP;
}

static Input follow_swipe(Pointer *pointer, Point point) {
    Point moved = point_along(point, pointer->anchor, -1);
    double along = fmax(fabs(moved.x), fabs(moved.y));
    double across = fmin(fabs(moved.x), fabs(moved.y));
    if (along < SWIPE_DISTANCE || along < SWIPE_CLEARNESS * across) {
        return (Input){INPUT_NONE};
    }
    /* The anchor follows the finger, so that a bend in the stroke is noticed at once. */
    pointer->anchor = point;
    if (pointer->has_swiped && direction_of(moved) == pointer->swipe) {
        return (Input){INPUT_NONE};
    }
    pointer->has_swiped = true;
    pointer->item = NO_ITEM;
    pointer->swipe = direction_of(moved);
    return (Input){INPUT_HEADING, pointer->swipe};
}

static Input tap_board(const PointerEvent *event) {
    if (event->use == INPUT_STEERS && event->steering == STEERING_RELATIVE) {
        return (Input){INPUT_DIRECTION, event->target.half};
    }
    bool means_side = !event->is_touch && event->target.is_beside_path;
    return (Input){means_side ? INPUT_CLICK_BESIDE : INPUT_TAP, event->target.side};
}

static Input press(Pointer *pointer, const PointerEvent *event) {
    static const InputKind BAR_INPUTS[] = {[BAR_PAUSE] = INPUT_PAUSE,
                                           [BAR_MENU] = INPUT_BACK,
                                           [BAR_CLOSE] = INPUT_BACK,
                                           [BAR_SPEED] = INPUT_SPEED};
    const Target *target = &event->target;
    bool is_on_board = event->use == INPUT_STEERS || event->use == INPUT_CONTROLS_REPLAY;
    /* A finger may yet turn out to be swiping, even from a button; a click acts at once. */
    *pointer =
        (Pointer){.is_down = true,
                  .item = target->item,
                  .step = target->step,
                  .time_to_repeat = FIRST_REPEAT,
                  .may_steer = is_on_board && event->is_touch && target->kind != TARGET_BAR_BUTTON,
                  .anchor = event->point};
    if (target->kind == TARGET_ITEM) {
        return (Input){target->step != 0 ? INPUT_PRESS : INPUT_FOCUS, .item = target->item,
                       .step = target->step};
    }
    if (target->kind == TARGET_BAR_BUTTON) {
        return (Input){BAR_INPUTS[target->button]};
    }
    bool is_click_on_board = is_on_board && !event->is_touch && target->kind == TARGET_BOARD;
    return is_click_on_board ? tap_board(event) : (Input){INPUT_NONE};
}

static Input release(Pointer *pointer, const PointerEvent *event) {
    bool was_down = pointer->is_down;
    pointer->is_down = false;
    if (was_down && pointer->item != NO_ITEM) {
        bool is_press = event->target.item == pointer->item && pointer->step == 0;
        return (Input){is_press ? INPUT_PRESS : INPUT_NONE, .item = pointer->item};
    }
    bool is_tap = was_down && pointer->may_steer && !pointer->has_swiped;
    return is_tap ? tap_board(event) : (Input){INPUT_NONE};
}

static Input move(Pointer *pointer, const PointerEvent *event) {
    if (pointer->is_down && pointer->may_steer) {
        return follow_swipe(pointer, event->point);
    }
    bool hovers = !pointer->is_down && !event->is_touch && event->target.kind == TARGET_ITEM;
    return (Input){hovers ? INPUT_HOVER : INPUT_NONE, .item = event->target.item};
}

Input pointer_read(Pointer *pointer, const PointerEvent *event) {
    switch (event->phase) {
    case POINTER_DOWN:
        return press(pointer, event);
    case POINTER_MOVE:
        return move(pointer, event);
    case POINTER_UP:
        return release(pointer, event);
    default:
        pointer_cancel(pointer);
        return (Input){INPUT_NONE};
    }
}

void pointer_leave_screen(Pointer *pointer, bool is_game_running) {
    pointer->item = NO_ITEM;
    pointer->may_steer = pointer->may_steer && is_game_running;
}

void pointer_cancel(Pointer *pointer) {
    pointer->is_down = false;
}

bool pointer_is_repeating(const Pointer *pointer) {
    return pointer->is_down && pointer->item != NO_ITEM && pointer->step != 0;
}

Input pointer_tick(Pointer *pointer, int64_t elapsed) {
    pointer->time_to_repeat -= elapsed;
    if (!pointer_is_repeating(pointer) || pointer->time_to_repeat > 0) {
        return (Input){INPUT_NONE};
    }
    pointer->time_to_repeat = NEXT_REPEAT;
    return (Input){INPUT_PRESS, .item = pointer->item, .step = pointer->step};
}
