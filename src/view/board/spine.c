#include "view/board/spine.h"

#include "model/modes/modes.h"

static const double TAIL_OVERHANG = 0.3;
static const double SWALLOWING_CELLS = 3.5;
static const double LUMP_REACH = 0.95;

/* A see-through head would show the body beneath it. */
static const double GHOST_NECK = 0.4;

static int32_t greatest_common_divisor(int32_t a, int32_t b) {
    while (b != 0) {
        int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Frame by frame, the picture runs as far ahead as it can without ever passing the model. Where the
 * speed changes it keeps the lead that suits every speed, because a change of lead is a jolt. */
static double lead_of(const SnakeModel *model, int32_t timer, bool is_smooth) {
    int32_t speed = model->pace.speed;
    if (is_smooth) {
        return (double)timer / MICROSECONDS * speed;
    }
    return mode_of(&model->rules)->changes_speed
               ? 1
               : greatest_common_divisor(speed, FRAMES_PER_SECOND);
}

/* The snake is drawn on its way into the cell that the model has already entered. A key pressed
 * before it is seen to arrive therefore turns it in that very cell. */
static double glide_at(const SnakeModel *model, int32_t timer, bool is_smooth) {
    if (model->state != STATE_PLAYING || model->pace.moves == 0 ||
        serpent_is_waiting(&model->snake)) {
        return 1;
    }
    return fmin(1, (model->pace.progress + lead_of(model, timer, is_smooth)) / FRAMES_PER_SECOND);
}

double spine_glide(const SnakeModel *model, bool is_smooth) {
    return glide_at(model, model->timer, is_smooth);
}

double spine_ghost_glide(const SnakeModel *ghost, const SnakeModel *model, bool is_smooth) {
    return ghost->frame < model->frame ? 1 : glide_at(ghost, model->timer, is_smooth);
}

Spine spine_of(const BoardPainter *painter, int32_t moves_since_meal) {
    double lag = 1 - painter->glide;
    Spine spine = {.body = &painter->snake->body,
                   .head = lag,
                   .neck = lag + (painter->theme->is_ghostly ? GHOST_NECK : 0),
                   .tip = painter->snake->body.length - 1 + TAIL_OVERHANG +
                          (painter->snake->tail_moved ? lag : 0),
                   .lump = moves_since_meal};
    spine.bulge = 0.3 * swell((spine.lump - spine.head) / SWALLOWING_CELLS);
    return spine;
}

static Direction way_out(const Spine *spine, int32_t age) {
    return body_segment(spine->body, age > 0 ? age - 1 : 0).heading;
}

static double radius_at(const Spine *spine, double place) {
    double nearness = swell(0.5 + (place - spine->lump) / (2 * LUMP_REACH));
    return ribbon_radius(spine->tip - place, spine->tip - spine->head) *
           (1 + spine->bulge * nearness * nearness);
}

Rib spine_rib_in_cell(const Spine *spine, int32_t age, double place) {
    Segment segment = body_segment(spine->body, age);
    Point in = point_toward(segment.heading);
    Point out = point_toward(way_out(spine, age));
    double past_middle = age - place;
    /* The head cannot know of a turn before it is taken, so a bend rounds as the head leaves it. */
    double bend = way_out(spine, age) == segment.heading ? 0 : clamp(age - spine->head, 0, 0.5);
    Rib rib = {.forward = past_middle > 0 ? out : in, .radius = radius_at(spine, place)};
    if (fabs(past_middle) >= bend) {
        rib.centre = point_along(cell_centre(segment.cell), rib.forward, past_middle);
        return rib;
    }
    Point turned = point_at_angle((past_middle + bend) / bend * PI / 4);
    Point along_in = point_along(cell_centre(segment.cell), in, bend * (turned.y - 1));
    rib.centre = point_along(along_in, out, bend * (1 - turned.x));
    rib.forward = point_along((Point){in.x * turned.x, in.y * turned.x}, out, turned.y);
    return rib;
}

Rib spine_rib(const Spine *spine, double place) {
    return spine_rib_in_cell(spine, (int32_t)floor(place + 0.5), place);
}

void spine_add_cell(const Spine *spine, int32_t age, int32_t bend_steps, Ribbon *ribbon) {
    double from = fmin(age + 0.5, spine->tip);
    double to = fmax(age - 0.5, spine->neck);
    if (from <= to) {
        return;
    }
    bool is_bend = way_out(spine, age) != body_segment(spine->body, age).heading;
    bool is_lumpy = spine->bulge > 0 && fabs(age - spine->lump) <= 1;
    bool tapers = spine->tip - from < TAPER_CELLS;
    int32_t steps = tapers ? 3 : 1;
    steps = is_bend || is_lumpy ? bend_steps : steps;
    for (int32_t step = 0; step <= steps; step++) {
        ribbon_add(ribbon, spine_rib_in_cell(spine, age, mix(from, to, (double)step / steps)));
    }
}
