#include "view/board/gliding_snake.h"

#include "view/art/portal.h"
#include "view/shapes.h"

enum { NECK_CELLS = 6, TAIL_CELLS = TAPER_CELLS + 1, SMALLEST_SHADED_CELL = 9 };

static int32_t oldest_age(const SnakePose *pose) {
    return (int32_t)ceil(pose->spine.tip - 0.5);
}

static int32_t first_tail_age(const SnakePose *pose) {
    int32_t age = pose->spine.body->length - TAIL_CELLS;
    return age > NECK_CELLS ? age : NECK_CELLS;
}

/* Only the neck and the tail move. This steps from the tail toward the head, skipping the rest. */
static int32_t next_moving_age(const SnakePose *pose, int32_t age) {
    return age == first_tail_age(pose) ? NECK_CELLS - 1 : age - 1;
}

static void paint_segment(const BoardPainter *painter, const SnakePose *pose, int32_t age) {
    Ribbon ribbon = {.starts_at_tip = age == oldest_age(pose),
                     .is_flat = painter->cell_pixels < SMALLEST_SHADED_CELL};
    spine_add_cell(&pose->spine, age, (int32_t)clamp(painter->cell_pixels / 4, 3, 16), &ribbon);
    ribbon_paint(painter->canvas, &painter->colours, &ribbon);
}

static void paint_gates(const BoardPainter *painter, int32_t age, double opening) {
    if (!painter->colours.is_ghost) {
        portal_paint_gates(painter->canvas, painter->theme, &painter->snake->body, age, opening);
    }
}

void gliding_snake_paint_trunk(const BoardPainter *painter, const SnakePose *pose, int32_t age) {
    if (age >= NECK_CELLS && age < first_tail_age(pose)) {
        paint_segment(painter, pose, age);
        paint_gates(painter, age, 1);
    }
}

static void paint_moving_segment(const BoardPainter *painter, const Sprite *sprite) {
    paint_segment(painter, sprite->subject, sprite->index);
}

/* A segment stays inside its cell, except for a swallowed fly's bulge and the tip of the tail. */
static Box segment_extent(const BoardPainter *painter, const SnakePose *pose, int32_t age) {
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

/* A spot is not painted beyond the tail, or where it would stick out through a portal's gate. */
static bool has_room_for_spot(const Spine *spine, int spot) {
    double place = spine->head + ribbon_spot_distance(spot);
    return place < spine->tip - 0.5 &&
           (body_segment(spine->body, (int32_t)place).portal == NO_MARK ||
            fabs(fmod(place, 1) - 0.5) > 0.28);
}

static void paint_spot(const BoardPainter *painter, const Sprite *sprite) {
    ribbon_path_spot(painter->canvas, painter->colours.marking, sprite->index,
                     rib_under_spot(sprite->subject, sprite->index));
    canvas_fill(painter->canvas, painter->colours.spots);
}

void gliding_snake_add_ends(const BoardPainter *painter, const SnakePose *pose, Sprites *sprites) {
    const Spine *spine = &pose->spine;
    for (int32_t age = oldest_age(pose); age >= 0; age = next_moving_age(pose, age)) {
        sprites_add(sprites,
                    (Sprite){paint_moving_segment, segment_extent(painter, pose, age), pose, age});
    }
    bool has_spots = painter->colours.spots != 0 && painter->cell_pixels >= SMALLEST_SHADED_CELL;
    for (int spot = 0; has_spots && spot < NECK_SPOTS; spot++) {
        if (has_room_for_spot(spine, spot)) {
            Rib rib = rib_under_spot(spine, spot);
            sprites_add(sprites, (Sprite){paint_spot, box_around(rib.centre, 0.7 * rib.radius),
                                          spine, spot});
        }
    }
}

/* A head that crosses an edge must show on both sides. So there are nine copies of it, in a 3 by 3
 * grid, each one board away from the next. */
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
    head_paint(painter->canvas, &painter->colours, &head);
}

/* In a portal the head is drawn in two parts. The part with age 1 is going in, and the part with
 * age 0 is coming out. */
static Head part_of_head(const SnakePose *pose, int32_t age) {
    Head part = pose->head;
    if (pose->spine.head > 0) {
        part.centre = spine_rib_in_cell(&pose->spine, age, pose->spine.head).centre;
    }
    return part;
}

/* The box that a part of the head is clipped to: the area around its cell, up to the gate. */
static Box own_side_of_gate(const SnakePose *pose, int32_t age, double reach) {
    const Body *body = pose->spine.body;
    double spread = ceil(reach);
    Point centre =
        point_along(cell_centre(body_segment(body, age).cell),
                    point_toward(body_segment(body, 0).heading), age == 0 ? spread : -spread);
    return box_around(centre, spread + 0.5);
}

static void paint_part_of_head(const BoardPainter *painter, const Sprite *sprite) {
    Head part = part_of_head(sprite->subject, sprite->index);
    canvas_save(painter->canvas);
    canvas_clip(painter->canvas, sprite->extent);
    head_paint(painter->canvas, &painter->colours, &part);
    canvas_restore(painter->canvas);
}

static void add_head_in_portal(const SnakePose *pose, double reach, Sprites *sprites) {
    int32_t parts = pose->spine.head > 0 ? 2 : 1;
    for (int32_t age = 0; age < parts; age++) {
        sprites_add(sprites,
                    (Sprite){paint_part_of_head, own_side_of_gate(pose, age, reach), pose, age});
    }
}

void gliding_snake_add_head(const BoardPainter *painter, const SnakePose *pose, Sprites *sprites) {
    enum { MIDDLE = 4, COPIES = 9 };
    double reach = head_reach(&painter->colours, &pose->head);
    if (body_segment(pose->spine.body, 0).portal != NO_MARK) {
        add_head_in_portal(pose, reach, sprites);
        return;
    }
    bool wraps = painter->model->rules.walls == WALLS_WRAP;
    Box in_sight = box_inset(board_painter_bounds(painter), -reach);
    for (int32_t copy = 0; copy < COPIES; copy++) {
        Point centre = copy_of_head(painter, &pose->head, copy).centre;
        if ((copy == MIDDLE || wraps) && box_contains(in_sight, centre)) {
            Box extent = box_around(centre, reach + 1 / painter->cell_pixels);
            sprites_add(sprites, (Sprite){paint_head, extent, &pose->head, copy});
        }
    }
}

/* A gate closes behind the tip of the tail. */
static void paint_moving_gates(const BoardPainter *painter, const Sprite *sprite) {
    const Spine *spine = sprite->subject;
    paint_gates(painter, sprite->index, ease_out(spine->tip - sprite->index + 0.5));
}

void gliding_snake_add_gates(const SnakePose *pose, Sprites *sprites) {
    const Spine *spine = &pose->spine;
    for (int32_t age = oldest_age(pose); age >= 0; age = next_moving_age(pose, age)) {
        if (portal_has_gate(spine->body, age)) {
            Box extent = cell_box(body_segment(spine->body, age).cell);
            sprites_add(sprites, (Sprite){paint_moving_gates, extent, spine, age});
        }
    }
}
