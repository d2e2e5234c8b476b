#include "controller/input/pointer.h"

/* In microseconds. */
enum {
    FIRST_REPEAT = 400000,
    NEXT_REPEAT = 60000,
    DOUBLE_CLICK_TIME = 500000,
    LONGEST_TAP = 700000,
    FOCUS_CLICK_TIME = 250000
};
/* In ordinary pixels. */
static const double DOUBLE_CLICK_REACH = 8;
static const double DOUBLE_TAP_REACH = 32;
static const double LONGEST_SLIP = 32;

static const Input NOTHING = {INPUT_NONE};

static double distance(Point a, Point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* The press that is down with this id, or NULL. */
static Press *find_press(Pointer *pointer, int32_t id) {
    for (Press *press = pointer->presses; press < pointer->presses + MAX_PRESSES; press++) {
        if (press->is_down && press->id == id) {
            return press;
        }
    }
    return NULL;
}

/* Returns an unused Press. If there is none, it reuses the first. */
static Press *spare_press(Pointer *pointer) {
    for (Press *press = pointer->presses; press < pointer->presses + MAX_PRESSES; press++) {
        if (!press->is_down) {
            return press;
        }
    }
    return pointer->presses;
}

static void release_buttons(Pointer *pointer) {
    for (Press *press = pointer->presses; press < pointer->presses + MAX_PRESSES; press++) {
        press->may_press = press->target.repeats = press->is_drawing = false;
    }
}

static bool turns_by_halves(const PointerContext *context) {
    return context->use == INPUT_STEERS && context->steering == STEERING_RELATIVE;
}

static int player_of(const Press *press, const PointerContext *context) {
    return context->has_two_players && press->is_touch ? press->target.player : PLAYER_ONE;
}

Input pointer_press_target(const Target *target) {
    static const InputKind BAR_INPUTS[] = {[ICON_PAUSE] = INPUT_PAUSE,
                                           [ICON_MENU] = INPUT_BACK,
                                           [ICON_CLOSE] = INPUT_BACK,
                                           [ICON_SPEED] = INPUT_SPEED};
    switch (target->kind) {
    case TARGET_TIMELINE:
        return target->step != 0 ? (Input){INPUT_STEP, .step = target->step}
                                 : (Input){INPUT_SEEK, .share = target->share};
    case TARGET_ITEM:
        return (Input){INPUT_PRESS, .item = target->item, .step = target->step};
    case TARGET_BAR_BUTTON:
        return (Input){BAR_INPUTS[target->button]};
    default:
        return NOTHING;
    }
}

static Input input_for(const Press *press, PointerEvent event, const PointerContext *context) {
    const Target *target = &press->target;
    bool has_own_half = context->has_two_players && event.is_touch;
    if (target->kind != TARGET_BOARD) {
        return pointer_press_target(target);
    }
    if (turns_by_halves(context)) {
        return (Input){INPUT_HALF, has_own_half ? target->player_half : target->half,
                       .player = player_of(press, context)};
    }
    return (Input){!event.is_touch && target->is_beside_path ? INPUT_CLICK_BESIDE : INPUT_TAP,
                   target->side};
}

static Input click(Pointer *pointer, Press *press, PointerEvent event,
                   const PointerContext *context) {
    Input input = input_for(press, event, context);
    /* A click may move the rows under other fingers, so their presses are cancelled. Only this
     * press keeps repeating. */
    bool repeats = press->target.repeats;
    release_buttons(pointer);
    press->target.repeats = repeats;
    pointer->last_click = *press;
    pointer->did_click_move_on = false;
    /* A quick second tap is deliberate when it steers or moves the timeline, so those are not
     * treated as double clicks. */
    bool is_turn = input.kind == INPUT_HALF && !press->target.is_game_waiting;
    pointer->is_click_current = input.kind != INPUT_STEP && input.kind != INPUT_SEEK && !is_turn;
    return input;
}

static bool is_stray(const Pointer *pointer, const Press *press, bool is_touch) {
    const Press *last = &pointer->last_click;
    bool is_second_click =
        pointer->did_click_move_on && press->start_time - last->start_time < DOUBLE_CLICK_TIME &&
        distance(press->start, last->start) < (is_touch ? DOUBLE_TAP_REACH : DOUBLE_CLICK_REACH);
    bool gives_focus = pointer->lacks_focus || pointer->has_just_gained_focus ||
                       press->start_time < pointer->focus_settles_at;
    return is_second_click || (gives_focus && press->target.kind == TARGET_BOARD);
}

/* Whether a press acts as it comes down, as steering and pausing do. Other presses act when they
 * lift, because a finger may turn out to be swiping. */
static bool acts_on_landing(const Target *target, bool is_touch, const PointerContext *context) {
    if (target->kind == TARGET_BOARD) {
        return !is_touch || turns_by_halves(context);
    }
    return target->kind == TARGET_TIMELINE || target->button == ICON_PAUSE ||
           (target->step != 0 && !is_touch);
}

/* Only the latest finger draws. Otherwise lines would be drawn between the fingers. */
static Input put_pen_down(Pointer *pointer, Press *press) {
    release_buttons(pointer);
    press->is_drawing = true;
    return (Input){INPUT_PEN_DOWN, .cell = press->target.cell};
}

static Input follow_pen(Press *press, PointerPhase phase, Cell cell) {
    press->is_down = press->is_drawing = phase == POINTER_MOVE;
    press->target.cell = phase == POINTER_CANCEL ? press->target.cell : cell;
    return (Input){press->is_down ? INPUT_PEN_MOVE : INPUT_PEN_UP, .cell = press->target.cell};
}

/* A steering button acts like a key, so a quick second press is not ignored as a double click. */
static Input steer_by_button(Press *press, SteeringHit button) {
    press->target.steering = button;
    press->may_slide = true;
    return (Input){INPUT_DIRECTION, button.key, .player = button.player};
}

static Input slide(Press *press, PointerPhase phase, SteeringHit to) {
    SteeringHit from = press->target.steering;
    press->is_down = phase == POINTER_MOVE;
    bool is_on_another = to.is_well_inside && to.player == from.player && to.key != from.key;
    return press->may_slide && is_on_another ? steer_by_button(press, to) : NOTHING;
}

static Input land(Pointer *pointer, Press *press, PointerEvent event,
                  const PointerContext *context) {
    const Target *target = &context->target;
    bool is_on_board = context->use == INPUT_STEERS || context->use == INPUT_CONTROLS_REPLAY;
    *press = (Press){.is_down = true,
                     .is_touch = event.is_touch,
                     .id = event.id,
                     .start = event.point,
                     .start_time = event.time,
                     .target = *target,
                     .may_swipe = is_on_board && event.is_touch && target->button != ICON_PAUSE,
                     .may_be_slip = context->is_paused,
                     .swipe = {event.point},
                     .time_to_repeat = FIRST_REPEAT};
    press->may_press =
        !context->is_settling && !is_stray(pointer, press, event.is_touch) && target->drag <= 0;
    press->target.repeats &= press->may_press;
    pointer->lacks_focus = false;
    if (press->may_press && target->kind == TARGET_DRAWING) {
        return put_pen_down(pointer, press);
    }
    if (press->may_press && target->kind == TARGET_STEERING_BUTTON) {
        return steer_by_button(press, target->steering);
    }
    if (press->may_press && acts_on_landing(target, event.is_touch, context)) {
        return click(pointer, press, event, context);
    }
    bool takes_focus = press->may_press && target->kind == TARGET_ITEM && !event.is_touch;
    return takes_focus ? (Input){INPUT_FOCUS, .item = target->item} : NOTHING;
}

static Input drag(Press *press, Point point) {
    int32_t before = press->scrolled;
    press->scrolled = (int32_t)((point.y - press->start.y) * press->target.drag);
    return (Input){INPUT_SCROLL, .step = press->scrolled - before};
}

/* In a paused game, a tap that slips a little means straight on. A turn would skip the count-in. */
static Input swipe(Press *press, Point point, const PointerContext *context) {
    if (!press->may_swipe || turns_by_halves(context)) {
        press->swipe = (Swipe){point}; /* a later swipe begins where the finger is now */
        return NOTHING;
    }
    int player = player_of(press, context);
    Direction meant = context->headings[player];
    double reach = distance(point, press->start);
    press->may_be_slip &= reach < LONGEST_SLIP;
    bool steers = press->may_be_slip ? reach >= SWIPE_DISTANCE
                                     : swipe_follow(&press->swipe, point, meant, &meant);
    return steers ? (Input){INPUT_HEADING, meant, .player = player} : NOTHING;
}

static Input move(Press *press, PointerEvent event, const PointerContext *context) {
    if (event.is_touch && distance(event.point, press->start) >= SWIPE_DISTANCE) {
        press->may_press = press->target.repeats = false;
    }
    if (press->target.kind == TARGET_TIMELINE) {
        bool has_moved = press->target.step == 0 && context->target.share != press->target.share;
        press->target.share = context->target.share;
        return has_moved ? (Input){INPUT_SEEK, .share = press->target.share} : NOTHING;
    }
    bool drags = press->target.drag > 0 || (press->target.drag < 0 && event.is_touch);
    Input swiped = swipe(press, event.point, context);
    return drags && !press->may_press ? drag(press, event.point) : swiped;
}

static Input lift(Pointer *pointer, Press *press, PointerEvent event,
                  const PointerContext *context) {
    const Target *from = &press->target;
    const Target *to = &context->target;
    Input swiped = move(press, event, context); /* a flick may have no move event at all */
    press->is_down = false;
    bool is_on_target = to->kind == from->kind && to->item == from->item &&
                        to->button == from->button && to->step == from->step;
    bool has_rested = from->kind == TARGET_BOARD && event.time - press->start_time > LONGEST_TAP;
    bool clicks = press->may_press && is_on_target && !has_rested && !press->has_repeated;
    return clicks ? click(pointer, press, event, context) : swiped;
}

Input pointer_read(Pointer *pointer, PointerEvent event, const PointerContext *context) {
    Press *press = find_press(pointer, event.id);
    event.point = (Point){event.point.x / context->scale, event.point.y / context->scale};
    pointer->is_click_current = false;
    pointer->is_over_board = !event.is_touch && context->target.is_on_board;
    pointer->cell = context->target.cell;
    if (event.phase == POINTER_DOWN) {
        return land(pointer, press != NULL ? press : spare_press(pointer), event, context);
    }
    if (press == NULL) {
        return NOTHING;
    }
    if (press->is_drawing) {
        return follow_pen(press, event.phase, context->target.cell);
    }
    if (event.phase == POINTER_CANCEL) {
        press->is_down = false;
        return NOTHING;
    }
    if (press->target.kind == TARGET_STEERING_BUTTON) {
        return slide(press, event.phase, context->target.steering);
    }
    return event.phase == POINTER_MOVE ? move(press, event, context)
                                       : lift(pointer, press, event, context);
}

void pointer_leave_screen(Pointer *pointer, bool is_game_going) {
    pointer->did_click_move_on |= pointer->is_click_current;
    release_buttons(pointer);
    for (Press *press = pointer->presses; press < pointer->presses + MAX_PRESSES; press++) {
        press->may_swipe = press->is_touch && is_game_going;
        press->may_slide &= is_game_going;
        press->target.drag = 0;
    }
}

void pointer_let_go(Pointer *pointer) {
    pointer->is_click_current = false;
    release_buttons(pointer);
}

void pointer_set_focus(Pointer *pointer, bool has_focus) {
    pointer->has_just_gained_focus |= has_focus && pointer->lacks_focus;
    pointer->lacks_focus = !has_focus;
    for (int32_t i = 0; i < MAX_PRESSES && !has_focus; i++) {
        pointer->presses[i].is_down = false;
    }
}

static int32_t place_of_held_arrow(const Pointer *pointer) {
    int32_t place = MAX_PRESSES - 1;
    while (place >= 0 &&
           !(pointer->presses[place].is_down && pointer->presses[place].target.repeats)) {
        place--;
    }
    return place;
}

bool pointer_is_repeating(const Pointer *pointer) {
    return place_of_held_arrow(pointer) >= 0;
}

bool pointer_holds_timeline(const Pointer *pointer) {
    bool holds = false;
    for (const Press *press = pointer->presses; press < pointer->presses + MAX_PRESSES; press++) {
        holds |= press->is_down && press->target.kind == TARGET_TIMELINE;
    }
    return holds;
}

Input pointer_tick(Pointer *pointer, int64_t now, int64_t elapsed) {
    pointer->is_click_current = false;
    if (pointer->has_just_gained_focus) {
        pointer->has_just_gained_focus = false;
        pointer->focus_settles_at = now + FOCUS_CLICK_TIME;
    }
    if (!pointer_is_repeating(pointer)) {
        return NOTHING;
    }
    Press *held = &pointer->presses[place_of_held_arrow(pointer)];
    held->time_to_repeat -= elapsed;
    if (held->time_to_repeat > 0) {
        return NOTHING;
    }
    held->time_to_repeat = NEXT_REPEAT;
    held->has_repeated = true;
    return (Input){INPUT_PRESS, .item = held->target.item, .step = held->target.step};
}
