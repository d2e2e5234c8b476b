#include "view/board/gliding_snake.h"

#include "view/board/gates.h"
#include "view/shapes.h"

enum { NECK_CELLS = 6, TAIL_CELLS = TAPER_CELLS + 1, SMALLEST_SHADED_CELL = 9 };

/* The angle of the shorter turn from one direction to the other. */
static double turn_between(Direction from, Direction to) {
    return ((int)((to - from + DIRECTION_COUNT + 1) % DIRECTION_COUNT) - 1) * PI / 2;
}

static double head_angle(const BoardPainter *painter) {
    const SnakeModel *model = painter->model;
    Direction heading = body_segment(&painter->snake->body, 0).heading;
    if (model->state != STATE_PLAYING) {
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
    Cell ahead =
        rules_neighbour(&model->rules, serpent_head(painter->snake), painter->snake->turns.heading);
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

Pose gliding_snake_pose(const BoardPainter *painter, int32_t moves_since_meal) {
    const TurnQueue *turns = &painter->snake->turns;
    Pose pose = {.spine = spine_of(painter, moves_since_meal)};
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
    if (painter->model->state != STATE_PLAYING) {
        react_to_ending(painter, head);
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

static void paint_segment(const BoardPainter *painter, const Pose *pose, int32_t age) {
    Ribbon ribbon = {.starts_at_tip = age == oldest_age(pose),
                     .is_flat = painter->cell_pixels < SMALLEST_SHADED_CELL};
    spine_add_cell(&pose->spine, age, (int32_t)clamp(painter->cell_pixels / 4, 3, 16), &ribbon);
    ribbon_paint(painter->canvas, painter->theme, &ribbon);
}

void gliding_snake_paint_trunk(const BoardPainter *painter, const Pose *pose, int32_t age) {
    if (age >= NECK_CELLS && age < first_tail_age(pose)) {
        paint_segment(painter, pose, age);
        gates_paint(painter, age, 1);
    }
}

static void paint_moving_segment(const BoardPainter *painter, const Sprite *sprite) {
    paint_segment(painter, sprite->subject, sprite->index);
}

/* A segment stays inside its cell, but for a fly's bulge and the rounded tip of the tail. */
static Box segment_extent(const BoardPainter *painter, const Pose *pose, int32_t age) {
    const Spine *spine = &pose->spine;
    Box extent = cell_box(body_segment(spine->body, age).cell);
    if (spine->bulge > 0 && fabs(age - spine->lump) <= 1) {
        return box_inset(extent, -0.5);
    }
    if (age == oldest_age(pose)) {
        Point tip = spine_rib_in_cell(spine, age, spine->tip).centre;
        return box_union(extent, box_around(tip, 0.2 + 1 / painter->cell_pixels));
    }
    return extent;
}

static Rib rib_under_spot(const Spine *spine, int spot) {
    return spine_rib(spine, spine->head + ribbon_spot_distance(spot));
}

/* A spot is not painted off the tail, or where it would stick out through a gate. */
static bool has_room_for_spot(const Spine *spine, int spot) {
    double place = spine->head + ribbon_spot_distance(spot);
    return place < spine->tip - 0.5 &&
           (body_segment(spine->body, (int32_t)place).portal == NO_MARK ||
            fabs(fmod(place, 1) - 0.5) > 0.28);
}

static void paint_spot(const BoardPainter *painter, const Sprite *sprite) {
    ribbon_path_spot(painter->canvas, sprite->index,
                     rib_under_spot(sprite->subject, sprite->index));
    canvas_fill(painter->canvas, painter->theme->spots);
}

void gliding_snake_add_ends(const BoardPainter *painter, const Pose *pose, Sprites *sprites) {
    const Spine *spine = &pose->spine;
    for (int32_t age = oldest_age(pose); age >= 0; age = next_moving_age(pose, age)) {
        sprites_add(sprites,
                    (Sprite){paint_moving_segment, segment_extent(painter, pose, age), pose, age});
    }
    bool has_spots = painter->theme->spots != 0 && painter->cell_pixels >= SMALLEST_SHADED_CELL;
    for (int spot = 0; has_spots && spot < NECK_SPOTS; spot++) {
        if (has_room_for_spot(spine, spot)) {
            Rib rib = rib_under_spot(spine, spot);
            sprites_add(sprites, (Sprite){paint_spot, box_around(rib.centre, 0.7 * rib.radius),
                                          spine, spot});
        }
    }
}

/* The head's copies stand in three rows of three, a board apart. */
static Head copy_of_head(const BoardPainter *painter, const Head *head, int32_t copy) {
    const Maze *maze = &painter->model->rules.maze;
    Cell shift = {copy % 3 - 1, copy / 3 - 1};
    Head shifted = *head;
    shifted.centre.x += shift.x * maze->width;
    shifted.centre.y += shift.y * maze->height;
    return shifted;
}

static void paint_head(const BoardPainter *painter, const Sprite *sprite) {
    Head head = copy_of_head(painter, sprite->subject, sprite->index);
    head_paint(painter->canvas, painter->theme, &head);
}

/* In a portal the head is in two parts: that of age 1 goes in, and that of age 0 comes out. */
static Head part_of_head(const Pose *pose, int32_t age) {
    Head part = pose->head;
    if (pose->spine.head > 0) {
        part.centre = spine_rib_in_cell(&pose->spine, age, pose->spine.head).centre;
    }
    return part;
}

/* All round a part's cell, except beyond its gate. */
static Box own_side_of_gate(const Pose *pose, int32_t age) {
    const Body *body = pose->spine.body;
    double spread = ceil(head_reach(&pose->head));
    Point centre =
        point_along(cell_centre(body_segment(body, age).cell),
                    point_toward(body_segment(body, 0).heading), age == 0 ? spread : -spread);
    return box_around(centre, spread + 0.5);
}

static void paint_part_of_head(const BoardPainter *painter, const Sprite *sprite) {
    Head part = part_of_head(sprite->subject, sprite->index);
    canvas_save(painter->canvas);
    canvas_clip(painter->canvas, sprite->extent);
    head_paint(painter->canvas, painter->theme, &part);
    canvas_restore(painter->canvas);
}

static void add_head_in_portal(const Pose *pose, Sprites *sprites) {
    int32_t parts = pose->spine.head > 0 ? 2 : 1;
    for (int32_t age = 0; age < parts; age++) {
        sprites_add(sprites, (Sprite){paint_part_of_head, own_side_of_gate(pose, age), pose, age});
    }
}

void gliding_snake_add_head(const BoardPainter *painter, const Pose *pose, Sprites *sprites) {
    enum { MIDDLE = 4, COPIES = 9 };
    if (body_segment(pose->spine.body, 0).portal != NO_MARK) {
        add_head_in_portal(pose, sprites);
        return;
    }
    const Rules *rules = &painter->model->rules;
    double reach = head_reach(&pose->head);
    Box in_sight = box_inset((Box){0, 0, rules->maze.width, rules->maze.height}, -reach);
    for (int32_t copy = 0; copy < COPIES; copy++) {
        Point centre = copy_of_head(painter, &pose->head, copy).centre;
        if ((copy == MIDDLE || rules->walls == WALLS_WRAP) && box_contains(in_sight, centre)) {
            Box extent = box_around(centre, reach + 1 / painter->cell_pixels);
            sprites_add(sprites, (Sprite){paint_head, extent, &pose->head, copy});
        }
    }
}

/* A gate closes behind the tip of the tail. */
static void paint_gates(const BoardPainter *painter, const Sprite *sprite) {
    const Spine *spine = sprite->subject;
    gates_paint(painter, sprite->index, ease_out(spine->tip - sprite->index + 0.5));
}

void gliding_snake_add_gates(const Pose *pose, Sprites *sprites) {
    const Spine *spine = &pose->spine;
    for (int32_t age = oldest_age(pose); age >= 0; age = next_moving_age(pose, age)) {
        if (gates_touch(spine->body, age)) {
            Box extent = cell_box(body_segment(spine->body, age).cell);
            sprites_add(sprites, (Sprite){paint_gates, extent, spine, age});
        }
    }
}
