#include "view/fly_painter.h"

#include "view/shapes.h"

enum { LANDING_FRAMES = 4, RING_STEPS = 36 };
static const double SHORT_OF_TIME = 0.3;

static void path_wings(Canvas *canvas, double spread, double rim) {
    for (int side = -1; side <= 1; side += 2) {
        double angle = PI / 2 - side * mix(0.72, 1.25, spread);
        Point centre = point_along((Point){side * 0.05, -0.08}, point_at_angle(angle), 0.185);
        canvas_ellipse(canvas, centre, (Point){0.16 + rim, 0.078 + rim}, angle);
    }
}

void fly_paint(Canvas *canvas, const Theme *theme, FlyPose pose) {
    canvas_save(canvas);
    canvas_transform(canvas, pose.centre, pose.angle, pose.size);
    /* The dark shape takes in the wings too, and shows round them as their rim. */
    canvas_ellipse(canvas, (Point){0, 0.08}, (Point){0.155, 0.25}, 0);
    canvas_ellipse(canvas, (Point){0, -0.21}, (Point){0.155, 0.115}, 0);
    path_wings(canvas, pose.wings, 0.025);
    canvas_fill(canvas, theme->fly);
    path_wings(canvas, pose.wings, 0);
    canvas_fill(canvas, theme->wing);
    canvas_restore(canvas);
}

FlyPose fly_resting(const Stage *stage, Cell cell) {
    Random random = random_start(cell_index(cell), 1);
    return (FlyPose){cell_centre(cell), random_between(&random, -2, 2) / 4.0, stage->zoom, 0};
}

void flies_mark(const Stage *stage, Damage *damage) {
    const SnakeModel *model = stage->model;
    for (int32_t i = 0; i < model->swarm.count; i++) {
        damage_add_around(damage, &model->rules, cell_centre(model->swarm.flies[i].cell),
                          stage->zoom / 2);
    }
}

static void paint_fly(const Stage *stage, const Fly *fly) {
    const Theme *theme = stage->theme;
    double share_left = ceil((double)RING_STEPS * fly->frames_left / fly->lifetime) / RING_STEPS;
    bool is_leaving = share_left < SHORT_OF_TIME;
    int32_t age = fly->lifetime - fly->frames_left;
    FlyPose pose = fly_resting(stage, fly->cell);
    if (!stage->is_calm && age < stage->model->frame) {
        pose.size *= ease_out((age + 1.0) / LANDING_FRAMES);
        /* It flutters now and then, and all the time when it is about to go. */
        pose.wings = (is_leaving || age % 20 < 6) && age % 2 == 1;
    }
    if (theme->halo != 0) {
        fill_circle(stage->canvas, pose.centre, 0.385 * pose.size, theme->halo);
    }
    canvas_arc(stage->canvas, pose.centre, 0.455 * pose.size, -PI / 2, (2 * share_left - 0.5) * PI);
    canvas_stroke(stage->canvas, 0.075 * pose.size,
                  is_leaving ? theme->time_short : theme->time_left);
    fly_paint(stage->canvas, theme, pose);
}

void flies_paint(const Stage *stage) {
    for (int32_t i = 0; i < stage->model->swarm.count; i++) {
        paint_fly(stage, &stage->model->swarm.flies[i]);
    }
}
