#include "view/board/flies.h"

#include "view/shapes.h"

enum { LANDING_FRAMES = 4, RING_STEPS = 36 };

FlyPose flies_resting_pose(const BoardPainter *painter, Cell cell) {
    Random random = random_start(cell_index(cell), 1);
    return (FlyPose){cell_centre(cell), random_between(&random, -2, 2) / 4.0, painter->zoom, 0};
}

static void paint_fly(const BoardPainter *painter, const Sprite *sprite) {
    const Fly *fly = sprite->subject;
    double share_left = ceil((double)RING_STEPS * fly->frames_left / fly->lifetime) / RING_STEPS;
    int32_t age = fly->lifetime - fly->frames_left;
    FlyPose pose = flies_resting_pose(painter, fly->cell);
    if (!painter->is_calm && age < painter->model->frame) {
        pose.size *= ease_out((age + 1.0) / LANDING_FRAMES);
        /* It flutters now and then, and all the time when it is about to go. */
        pose.wings = (share_left < SHORT_OF_TIME || age % 20 < 6) && age % 2 == 1;
    }
    fly_paint_in_ring(painter->canvas, painter->theme, pose, share_left);
}

void flies_add_sprites(const BoardPainter *painter, Sprites *sprites) {
    const Swarm *swarm = &painter->model->swarm;
    for (const Fly *fly = swarm->flies; fly < swarm->flies + swarm->count; fly++) {
        Box extent = box_around(cell_centre(fly->cell), painter->zoom / 2);
        sprites_add(sprites, (Sprite){paint_fly, extent, fly});
    }
}

static void paint_prey(const BoardPainter *painter, const Sprite *sprite) {
    (void)sprite;
    fly_paint(painter->canvas, painter->theme,
              flies_resting_pose(painter, serpent_head(painter->snake)));
}

void flies_add_prey(const BoardPainter *painter, Sprites *sprites) {
    Point centre = cell_centre(serpent_head(painter->snake));
    sprites_add(sprites, (Sprite){paint_prey, box_around(centre, painter->zoom / 2)});
}
