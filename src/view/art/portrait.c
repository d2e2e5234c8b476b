#include "view/art/portrait.h"

#include "view/art/ribbon.h"

/* Distances are in cells. */
enum { RIBS = 48 };
static const double LENGTH = 6;
static const double NECK_LENGTH = 2.1;
static const Point HEAD = {1.3, -0.35};

/* Which way the body runs toward the tail, at this distance from the head. */
static double angle_at(double distance) {
    if (distance < NECK_LENGTH) {
        return mix(0.3 * PI, PI, pow(distance / NECK_LENGTH, 1.6));
    }
    return PI + 1.05 * sin(2.1 * (distance - NECK_LENGTH));
}

static void lay_out(Ribbon *ribbon) {
    Point centre = HEAD;
    for (int rib = 0; rib <= RIBS; rib++) {
        double distance = LENGTH * rib / RIBS;
        ribbon->ribs[RIBS - rib] = (Rib){centre, point_at_angle(angle_at(distance) + PI),
                                         1.1 * ribbon_radius(LENGTH - distance, LENGTH)};
        centre = point_along(centre, point_at_angle(angle_at(distance + LENGTH / RIBS / 2)),
                             LENGTH / RIBS);
    }
}

void portrait_paint(Canvas *canvas, const SnakeColours *colours, Point centre, double size,
                    Eyes eyes) {
    Ribbon ribbon = {.starts_at_tip = true, .count = RIBS + 1};
    lay_out(&ribbon);
    canvas_save(canvas);
    canvas_transform(canvas, centre, 0, size);
    ribbon_paint(canvas, colours, &ribbon);
    for (int spot = 0; colours->spots != 0 && spot < NECK_SPOTS; spot++) {
        int rib = (int)((ribbon_spot_distance(spot) + 0.3) / LENGTH * RIBS);
        ribbon_path_spot(canvas, colours->marking, spot, ribbon.ribs[RIBS - rib]);
        canvas_fill(canvas, colours->spots);
    }
    head_paint(canvas, colours, &(Head){HEAD, 0.53 * PI, 1.4, .eyes = eyes});
    canvas_restore(canvas);
}
