#include "view/board/spine.h"

static const double TAIL_OVERHANG = 0.3;
static const double SWALLOWING_CELLS = 3.5;
static const double LUMP_REACH = 0.95;

/* A see-through head would show the body beneath it. */
static const double GHOST_NECK = 0.4;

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
