#include "view/icon.h"

#include "view/art/fly.h"
#include "view/art/head.h"
#include "view/art/ribbon.h"
#include "view/shapes.h"

enum { RIBS = 96 };
static const double SIDE = 3.7; /* in cells */
static const double RADIUS = 0.55;
static const double LENGTH = 6.3;

/* The snake is an S. From the tail it runs along the bottom, turns left, crosses the middle, turns
 * right and runs along the top. */
static Rib rib_at(double from_tip) {
    double bend = PI * RADIUS;
    double turned_left = clamp(from_tip - 1.7, 0, bend) / RADIUS;
    double turned_right = clamp(from_tip - 1.7 - bend - 0.9, 0, bend) / RADIUS;
    Point centre = {0.6 + fmin(from_tip, 1.7) - clamp(from_tip - 1.7 - bend, 0, 0.9) +
                        fmax(0, from_tip - 2.6 - 2 * bend),
                    2.98};
    centre.x += RADIUS * (sin(turned_left) - sin(turned_right));
    centre.y -= RADIUS * (2 - cos(turned_left) - cos(turned_right));
    return (Rib){centre, point_at_angle(turned_right - turned_left),
                 ribbon_radius(from_tip, LENGTH)};
}

void icon_paint(Canvas *canvas, double size) {
    const Theme *theme = theme_get(THEME_GARDEN);
    canvas_save(canvas);
    canvas_transform(canvas, (Point){0, 0}, 0, size / SIDE);
    fill_rounded_box(canvas, box_inset((Box){0, 0, SIDE, SIDE}, 0.05), 0.7, theme->ground);
    Ribbon ribbon = {.starts_at_tip = true};
    for (int rib = 0; rib <= RIBS; rib++) {
        ribbon_add(&ribbon, rib_at(LENGTH * rib / RIBS));
    }
    ribbon_paint(canvas, &theme->snakes[PLAYER_ONE], &ribbon);
    for (int spot = 0; spot < NECK_SPOTS; spot++) {
        ribbon_path_spot(canvas, MARKING_DIAMONDS, spot,
                         rib_at(LENGTH - ribbon_spot_distance(spot)));
    }
    canvas_fill(canvas, theme->snakes[PLAYER_ONE].spots);
    head_paint(canvas, &theme->snakes[PLAYER_ONE],
               &(Head){.centre = rib_at(LENGTH).centre, .size = 1.1, .tongue = 0.7});
    fly_paint(canvas, theme, (FlyPose){{3.08, 0.78}, 0.4, 1.1, 0.5});
    canvas_restore(canvas);
}
