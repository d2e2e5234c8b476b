#include "view/creatures/fly.h"

#include "view/shapes.h"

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

void fly_paint_in_ring(Canvas *canvas, const Theme *theme, FlyPose pose, double share_left) {
    if (theme->halo != 0) {
        fill_circle(canvas, pose.centre, 0.385 * pose.size, theme->halo);
    }
    canvas_arc(canvas, pose.centre, 0.455 * pose.size, -PI / 2, (2 * share_left - 0.5) * PI);
    canvas_stroke(canvas, 0.075 * pose.size,
                  share_left < SHORT_OF_TIME ? theme->time_short : theme->time_left);
    fly_paint(canvas, theme, pose);
}
