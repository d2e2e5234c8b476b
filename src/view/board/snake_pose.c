#include "view/board/snake_pose.h"

#include "model/modes/modes.h"

#include <math.h>

static int32_t greatest_common_divisor(int32_t a, int32_t b) {
    while (b != 0) {
        int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* The lead is how far the drawn snake is ahead of the pace's progress. It is as large as it can be
 * without passing the model. A mode that changes speed uses one lead for every speed, because a
 * change of lead would look like a jolt. */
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
    if (!snake_model_is_playing(model) || model->pace.moves == 0 ||
        serpent_is_waiting(&model->players[PLAYER_ONE])) {
        return 1;
    }
    return fmin(1, (model->pace.progress + lead_of(model, timer, is_smooth)) / FRAMES_PER_SECOND);
}

double glide_of(const SnakeModel *model, bool is_smooth) {
    return glide_at(model, model->timer, is_smooth);
}

double glide_of_ghost(const SnakeModel *ghost, const SnakeModel *model, bool is_smooth) {
    return ghost->frame < model->frame ? 1 : glide_at(ghost, model->timer, is_smooth);
}

static const double TAIL_OVERHANG = 0.3;
static const double SWALLOWING_CELLS = 3.5;
static const double LUMP_REACH = 0.95;

/* A ghost's body starts this far back, or it would show through the translucent head. */
static const double GHOST_NECK = 0.4;

static Spine spine_of(const BoardPainter *painter, int32_t moves_since_meal) {
    double lag = 1 - painter->glide;
    Spine spine = {.body = &painter->snake->body,
                   .head = lag,
                   .neck = lag + (painter->colours.is_ghost ? GHOST_NECK : 0),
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
    /* A turn is not known until it is taken, so a corner becomes round only as the head leaves. */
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

/* The angle of the shorter turn from one direction to the other. */
static double turn_between(Direction from, Direction to) {
    return ((int)((to - from + DIRECTION_COUNT + 1) % DIRECTION_COUNT) - 1) * PI / 2;
}

static double head_angle(const BoardPainter *painter) {
    const SnakeModel *model = painter->model;
    Direction heading = body_segment(&painter->snake->body, 0).heading;
    if (!snake_model_is_playing(model)) {
        double turn = turn_between(heading, painter->snake->turns.heading);
        return direction_angle(heading) + turn * ease_out(painter->since_end / 0.08 + 0.5);
    }
    if (painter->glide >= 1) {
        return direction_angle(painter->snake->turns.heading);
    }
    Direction before = body_segment(&painter->snake->body, 1).heading;
    return direction_angle(before) + turn_between(before, heading) * ease_out(painter->glide / 0.8);
}

/* The mouth opens for a fly just ahead, and shuts on it. */
static double mouth_opening(const BoardPainter *painter, int32_t moves_since_meal) {
    const SnakeModel *model = painter->model;
    if (moves_since_meal == 0) {
        return 1 - painter->glide * painter->glide;
    }
    Cell ahead = serpent_cell_ahead(painter->snake, &model->rules);
    return board_at(&model->board, ahead) == CONTENT_FLY ? painter->glide : 0;
}

static void react_to_ending(const BoardPainter *painter, Head *head) {
    head->mouth = head->glance = 0;
    head->eyes = board_painter_is_glad(painter) ? EYES_HAPPY : EYES_OPEN;
    head->tongue = 0;
    if (board_painter_has_crashed(painter)) {
        head->eyes = EYES_DAZED;
        double recoil =
            0.1 * swell(painter->since_end / 0.12) - 0.1 * ease_out(painter->since_end / 0.3);
        head->centre = point_along(head->centre, point_at_angle(head->angle), recoil);
    }
}

SnakePose snake_pose_of(const BoardPainter *painter, int32_t moves_since_meal) {
    const TurnQueue *turns = &painter->snake->turns;
    SnakePose pose = {.spine = spine_of(painter, moves_since_meal)};
    bool is_waiting = serpent_is_waiting(painter->snake);
    double gulp = is_waiting ? 0 : swell((moves_since_meal + painter->glide - 0.5) / 2);
    Head *head = &pose.head;
    head->centre = spine_rib(&pose.spine, pose.spine.head).centre;
    head->angle = head_angle(painter);
    head->size = fmax(1, 0.8 * painter->zoom) * (1 + 0.12 * gulp);
    head->glance = turns->count > 0 ? turn_between(turns->heading, turns->turns[0]) : 0;
    head->mouth = mouth_opening(painter, moves_since_meal);
    head->tongue = head->mouth > 0 || gulp > 0 ? 0 : head_tongue_at(painter->time);
    head->eyes = gulp > 0.5 && turns->count == 0 ? EYES_HAPPY : EYES_OPEN;
    if (!snake_model_is_playing(painter->model)) {
        react_to_ending(painter, head);
    }
    return pose;
}
