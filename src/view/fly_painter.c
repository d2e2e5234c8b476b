#include "view/fly_painter.h"

#include "view/shapes.h"

enum { LANDING_FRAMES = 4 };
static const double SHORT_OF_TIME = 0.3;

void fly_paint(Canvas *canvas, const Theme *theme, FlyPose pose) {
    canvas_save(canvas);
    canvas_transform(canvas, pose.centre, pose.angle, pose.size);
    double spread = mix(0.62, 1.15, pose.wings);
    for (int side = -1; side <= 1; side += 2) {
        double angle = PI / 2 - side * spread;
        Point centre = point_along((Point){side * 0.03, -0.07}, point_at_angle(angle), 0.19);
        canvas_ellipse(canvas, centre, (Point){0.19, 0.115}, angle);
    }
    canvas_fill(canvas, theme->wing);
    canvas_ellipse(canvas, (Point){0, 0.07}, (Point){0.135, 0.215}, 0);
    canvas_ellipse(canvas, (Point){0, -0.19}, (Point){0.13, 0.1}, 0);
    canvas_fill(canvas, theme->fly);
    canvas_restore(canvas);
}

FlyPose fly_resting(const Stage *stage, Cell cell) {
    Random random = random_start(cell_index(cell), 1);
    return (FlyPose){cell_centre(cell), random_between(&random, -50, 50) / 100.0, stage->zoom, 0};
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
    double share_left = (double)fly->frames_left / fly->lifetime;
    bool is_leaving = share_left < SHORT_OF_TIME;
    int32_t age = fly->lifetime - fly->frames_left;
    FlyPose pose = fly_resting(stage, fly->cell);
    if (!stage->is_calm && age < stage->model->frame) {
        pose.size *= ease_out((age + 1.0) / LANDING_FRAMES);
        /* It flutters now and then, and all the time when it is about to go. */
        pose.wings = (is_leaving || age % 20 < 6) && age % 2 == 1;
    }
    fill_circle(stage->canvas, pose.centre, 0.42 * pose.size, theme->halo);
    canvas_arc(stage->canvas, pose.centre, 0.445 * pose.size, -PI / 2, (2 * share_left - 0.5) * PI);
    canvas_stroke(stage->canvas, 0.085 * pose.size,
                  is_leaving ? theme->time_short : theme->time_left);
    fly_paint(stage->canvas, theme, pose);
}

void flies_paint(const Stage *stage) {
    for (int32_t i = 0; i < stage->model->swarm.count; i++) {
        paint_fly(stage, &stage->model->swarm.flies[i]);
    }
}
