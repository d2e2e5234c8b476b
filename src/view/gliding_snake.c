#include "view/gliding_snake.h"

#include "view/shapes.h"

enum { NECK_CELLS = 6, TAIL_CELLS = TAPER_CELLS + 1, SMALLEST_SHADED_CELL = 9 };

/* The angle of the shorter turn from one direction to the other. */
static double turn_between(Direction from, Direction to) {
    return ((int)((to - from + DIRECTION_COUNT + 1) % DIRECTION_COUNT) - 1) * PI / 2;
}

static double head_angle(const Stage *stage) {
    const SnakeModel *model = stage->model;
    Direction heading = body_segment(&model->body, 0).heading;
    if (model->state != STATE_PLAYING) {
        double turn = turn_between(heading, model->turns.heading);
        return direction_angle(heading) + turn * ease_out(stage->since_end / 0.08 + 0.5);
    }
    if (stage->glide >= 1) {
        return direction_angle(heading);
    }
    Direction before = body_segment(&model->body, 1).heading;
    return direction_angle(before) + turn_between(before, heading) * ease_out(stage->glide / 0.8);
}

/* The mouth opens for a fly just ahead, and shuts on it. */
static double mouth_opening(const Stage *stage, int32_t moves_since_meal) {
    const SnakeModel *model = stage->model;
    if (moves_since_meal == 0) {
        return 1 - stage->glide * stage->glide;
    }
    Cell ahead = rules_neighbour(&model->rules, snake_model_head(model), model->turns.heading);
    return board_at(&model->board, ahead) == CONTENT_FLY ? stage->glide : 0;
}

static void react_to_ending(const Stage *stage, Head *head) {
    head->mouth = head->glance = 0;
    head->eyes = stage->model->state == STATE_FILLED ? EYES_HAPPY : EYES_DAZED;
    head->tongue = 0;
    if (head->eyes == EYES_DAZED) {
        double recoil =
            0.1 * swell(stage->since_end / 0.12) - 0.1 * ease_out(stage->since_end / 0.3);
        head->centre = point_along(head->centre, point_at_angle(head->angle), recoil);
    }
}

Pose gliding_snake_pose(const Stage *stage, int32_t moves_since_meal) {
    const TurnQueue *turns = &stage->model->turns;
    Pose pose = {.spine = spine_of(stage, moves_since_meal)};
    double gulp = swell((moves_since_meal + stage->glide - 0.5) / 2);
    Head *head = &pose.head;
    head->centre = spine_rib(&pose.spine, pose.spine.head).centre;
    head->angle = head_angle(stage);
    head->size = fmax(1, 0.8 * stage->zoom) * (1 + 0.12 * gulp);
    head->glance = turns->count > 0 ? turn_between(turns->heading, turns->turns[0]) : 0;
    head->mouth = mouth_opening(stage, moves_since_meal);
    head->tongue = head->mouth > 0 || gulp > 0 ? 0 : head_tongue_at(stage->time);
    head->eyes = gulp > 0.5 && turns->count == 0 ? EYES_HAPPY : EYES_OPEN;
    if (stage->model->state != STATE_PLAYING) {
        react_to_ending(stage, head);
    }
    return pose;
}

static int32_t oldest_age(const Pose *pose) {
    return (int32_t)ceil(pose->spine.tip - 0.5);
}

static int32_t first_tail_age(const Pose *pose) {
    int32_t age = pose->spine.body->length - TAIL_CELLS;
    return age > NECK_CELLS ? age : NECK_CELLS;
}

/* The neck and the tail are all that moves. This steps from the one to the other. */
static int32_t next_moving_age(const Pose *pose, int32_t age) {
    return age == first_tail_age(pose) ? NECK_CELLS - 1 : age - 1;
}

void gliding_snake_mark(const Stage *stage, const Pose *pose, Damage *damage) {
    const Rules *rules = &stage->model->rules;
    const Spine *spine = &pose->spine;
    double blur = 1 / stage->cell_pixels;
    for (int32_t age = oldest_age(pose); age >= 0; age = next_moving_age(pose, age)) {
        damage_add(damage, body_segment(spine->body, age).cell);
    }
    if (spine->bulge > 0) {
        damage_add_around(damage, rules, spine_rib(spine, fmin(spine->lump, spine->tip)).centre, 1);
    }
    damage_add_around(damage, rules, spine_rib(spine, spine->tip).centre, 0.2 + blur);
    damage_add_around(damage, rules, pose->head.centre, head_reach(&pose->head) + blur);
}

static void paint_segment(const Stage *stage, const Pose *pose, int32_t age) {
    Ribbon ribbon = {.starts_at_tip = age == oldest_age(pose),
                     .is_flat = stage->cell_pixels < SMALLEST_SHADED_CELL};
    spine_add_cell(&pose->spine, age, (int32_t)clamp(stage->cell_pixels / 4, 3, 16), &ribbon);
    ribbon_paint(stage->canvas, stage->theme, &ribbon);
}

void gliding_snake_paint_trunk(const Stage *stage, const Pose *pose, int32_t age) {
    if (age >= NECK_CELLS && age < first_tail_age(pose)) {
        paint_segment(stage, pose, age);
    }
}

static void paint_spots(const Stage *stage, const Spine *spine) {
    for (int spot = 0; spot < NECK_SPOTS; spot++) {
        double place = spine->head + ribbon_spot_distance(spot);
        if (place < spine->tip - 0.5) {
            ribbon_path_spot(stage->canvas, spot, spine_rib(spine, place));
            canvas_fill(stage->canvas, stage->theme->spots);
        }
    }
}

void gliding_snake_paint_ends(const Stage *stage, const Pose *pose) {
    for (int32_t age = oldest_age(pose); age >= 0; age = next_moving_age(pose, age)) {
        paint_segment(stage, pose, age);
    }
    if (stage->theme->spots != 0 && stage->cell_pixels >= SMALLEST_SHADED_CELL) {
        paint_spots(stage, &pose->spine);
    }
}

void gliding_snake_paint_head(const Stage *stage, const Pose *pose) {
    const Rules *rules = &stage->model->rules;
    Box in_sight =
        box_inset((Box){0, 0, rules->maze.width, rules->maze.height}, -head_reach(&pose->head));
    int copies = rules->walls == WALLS_WRAP ? 1 : 0;
    for (int down = -copies; down <= copies; down++) {
        for (int across = -copies; across <= copies; across++) {
            Head head = pose->head;
            head.centre.x += across * rules->maze.width;
            head.centre.y += down * rules->maze.height;
            if (box_contains(in_sight, head.centre)) {
                head_paint(stage->canvas, stage->theme, &head);
            }
        }
    }
}
