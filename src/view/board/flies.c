#include "view/board/flies.h"

#include "view/art/portal.h"
#include "view/shapes.h"

enum { LANDING_FRAMES = 4, RING_STEPS = 36 };
static const double MARK_REACH = 0.8;
static const Colour SHORT_ON_MARK = 0xC41E0AFF;

FlyPose flies_resting_pose(const BoardPainter *painter, Cell cell) {
    Random random = random_start(cell_index(cell), 1);
    return (FlyPose){cell_centre(cell), random_between(&random, -2, 2) / 4.0, painter->zoom, 0};
}

/* In Portals a Fly is a pair. The sprite's index says which of the two to draw. */
static Cell cell_of(const Fly *fly, int32_t index) {
    return index == 0 ? fly->cell : fly->twin;
}

/* A fly faces the way that it is about to hop, and then leaps as the snake moves. */
static FlyPose pose_of(const BoardPainter *painter, const Fly *fly, int32_t index) {
    FlyPose pose = flies_resting_pose(painter, cell_of(fly, index));
    pose.is_golden = fly->is_golden;
    if (fly->hop.stage != HOP_RESTING) {
        pose.angle = direction_angle(fly->hop.way) + PI / 2;
        pose.wings = 1;
    }
    if (fly->hop.stage == HOP_LANDING && !painter->is_calm) {
        pose.centre =
            point_along(pose.centre, point_toward(fly->hop.way), ease_out(painter->glide) - 1);
        pose.size *= 1 + 0.2 * swell(painter->glide);
    }
    return pose;
}

static int32_t ring_steps_left(const Fly *fly) {
    return (int32_t)ceil((double)RING_STEPS * fly->frames_left / fly->lifetime);
}

static double share_left(const Fly *fly) {
    return (double)ring_steps_left(fly) / RING_STEPS;
}

/* A new fly grows as it lands. It flutters now and then, and constantly when about to leave. */
static FlyPose lively_pose_of(const BoardPainter *painter, const Fly *fly, int32_t index) {
    int32_t age = fly->lifetime - fly->frames_left;
    FlyPose pose = pose_of(painter, fly, index);
    if (!painter->is_calm && age < painter->model->frame) {
        bool flutters = share_left(fly) < SHORT_OF_TIME || age % 20 < 6;
        pose.size *= ease_out((age + 1.0) / LANDING_FRAMES);
        pose.wings = flutters && age % 2 == 1 ? 1 : pose.wings;
    }
    return pose;
}

static void paint_fly(const BoardPainter *painter, const Sprite *sprite) {
    const Fly *fly = sprite->subject;
    FlyPose pose = lively_pose_of(painter, fly, sprite->index);
    Theme theme = *painter->theme;
    if (fly->mark != NO_MARK) {
        /* A portal's fly sits on a light-coloured mark, so its ring must be dark to be seen. */
        board_painter_stand_upright(painter, pose.centre);
        portal_paint_mark(painter->canvas, &theme, pose.centre, 2 * MARK_REACH * pose.size,
                          fly->mark);
        canvas_restore(painter->canvas);
        theme.halo = 0;
        theme.time_left = theme.fly;
        theme.time_short = SHORT_ON_MARK;
        pose.size *= 0.8;
    }
    fly_paint_in_ring(painter->canvas, &theme, pose, share_left(fly));
}

static void add_fly(const BoardPainter *painter, const Fly *fly, int32_t index, Sprites *sprites) {
    FlyPose pose = pose_of(painter, fly, index);
    bool is_adorned = fly->is_golden || fly->mark != NO_MARK;
    double reach = is_adorned ? fmax(GOLDEN_REACH, MARK_REACH) : 0.5;
    Sprite sprite = {paint_fly, box_around(pose.centre, reach * pose.size), fly, index};
    FlyPose lively = lively_pose_of(painter, fly, index);
    if (!is_adorned && fly->hop.stage == HOP_RESTING && pose.size == 1 && lively.size == 1) {
        sprite.still_look = 1 + 2 * ring_steps_left(fly) + (lively.wings > 0);
    }
    sprites_add(sprites, sprite);
}

void flies_add_sprites(const BoardPainter *painter, Sprites *sprites) {
    const Swarm *swarm = &painter->model->swarm;
    for (const Fly *fly = swarm->flies; fly < swarm->flies + swarm->count; fly++) {
        add_fly(painter, fly, 0, sprites);
        if (fly->mark != NO_MARK) {
            add_fly(painter, fly, 1, sprites);
        }
    }
}

static void paint_prey(const BoardPainter *painter, const Sprite *sprite) {
    Point centre = box_centre(sprite->extent);
    FlyPose pose = flies_resting_pose(painter, (Cell){(int32_t)centre.x, (int32_t)centre.y});
    pose.is_golden = sprite->index != 0;
    fly_paint(painter->canvas, painter->theme, pose);
}

void flies_add_prey(const BoardPainter *painter, bool is_golden, Sprites *sprites) {
    Point centre = cell_centre(serpent_head(painter->snake));
    sprites_add(sprites,
                (Sprite){paint_prey, box_around(centre, painter->zoom / 2), .index = is_golden});
}
