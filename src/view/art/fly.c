#include "view/art/fly.h"

#include "view/shapes.h"

static const Colour GOLD = 0xFFC41FFF;
static const Colour PALE_GOLD = 0xFFF6CFFF;

static void path_body(Canvas *canvas, double rim) {
    canvas_ellipse(canvas, (Point){0, 0.08}, (Point){0.155 - rim, 0.25 - rim}, 0);
    canvas_ellipse(canvas, (Point){0, -0.21}, (Point){0.155 - rim, 0.115 - rim}, 0);
}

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
    /* The dark shape includes slightly larger wings, which become the wings' outline. */
    path_body(canvas, 0);
    path_wings(canvas, pose.wings, 0.025);
    canvas_fill(canvas, theme->fly);
    if (pose.is_golden) {
        path_body(canvas, 0.035);
        canvas_fill(canvas, GOLD);
    }
    path_wings(canvas, pose.wings, 0);
    canvas_fill(canvas, theme->wing);
    canvas_restore(canvas);
}

void fly_paint_rays(Canvas *canvas, const Theme *theme, Point centre, double reach) {
    enum { POINTS = 8 };
    path_star(canvas, centre, reach, 0.7, POINTS, PI / POINTS);
    canvas_fill(canvas, theme->fly);
    path_star(canvas, centre, 0.91 * reach, 0.7, POINTS, PI / POINTS);
    canvas_fill(canvas, GOLD);
}

void fly_paint_in_ring(Canvas *canvas, const Theme *theme, FlyPose pose, double share_left) {
    Colour halo = theme->halo;
    Colour ring = share_left < SHORT_OF_TIME ? theme->time_short : theme->time_left;
    if (pose.is_golden) {
        fly_paint_rays(canvas, theme, pose.centre, GOLDEN_REACH * pose.size);
        halo = PALE_GOLD;
        ring = theme->fly;
        pose.size *= 0.88;
    }
    if (halo != 0) {
        fill_circle(canvas, pose.centre, 0.385 * pose.size, halo);
    }
    canvas_arc(canvas, pose.centre, 0.455 * pose.size, -PI / 2, (2 * share_left - 0.5) * PI);
    canvas_stroke(canvas, 0.075 * pose.size, ring);
    fly_paint(canvas, theme, pose);
}
