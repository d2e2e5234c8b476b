#include "view/panels/chase.h"

#include "view/art/fly.h"
#include "view/art/head.h"
#include "view/art/props.h"
#include "view/art/ribbon.h"
#include "view/shapes.h"

/* Distances are in cells, measured from the centre of the picture. */
enum { RIBS = 44, CONFETTI = 26 };
static const double GROUND_HEIGHT = 4.3;
static const double BEND_RADIUS = 1.2;
static const double SNAKE_LENGTH = 9;
static const double PACE = 5;

/* The point at `distance` along an oval track. Its two straight parts are `straight` long, and
 * wiggle a little. */
static Point track_point(double straight, double distance) {
    double half_lap = straight + PI * BEND_RADIUS;
    double side = fmod(floor(distance / half_lap), 2) == 0 ? 1 : -1;
    double along = fmod(distance, half_lap);
    Point point = {along - straight / 2, -BEND_RADIUS};
    if (along < straight) {
        double waves = fmax(1, round(straight / 4));
        point.y += 0.3 * swell(along / straight) * sin(2 * PI * waves * along / straight);
    } else {
        double angle = (along - straight) / BEND_RADIUS - PI / 2;
        point = point_along((Point){straight / 2, 0}, point_at_angle(angle), BEND_RADIUS);
    }
    return (Point){side * point.x, side * point.y};
}

static double track_angle(double straight, double distance) {
    Point behind = track_point(straight, distance - 0.1);
    Point ahead = track_point(straight, distance + 0.1);
    return atan2(ahead.y - behind.y, ahead.x - behind.x);
}

static Rib rib_behind_head(double straight, double head, double behind) {
    return (Rib){track_point(straight, head - behind),
                 point_at_angle(track_angle(straight, head - behind)),
                 ribbon_radius(SNAKE_LENGTH - behind, SNAKE_LENGTH)};
}

static void paint_chase(Canvas *canvas, const Theme *theme, int player, double straight,
                        double time) {
    const SnakeColours *colours = &theme->snakes[player];
    double head = SNAKE_LENGTH + 1 + PACE * time;
    Ribbon ribbon = {.starts_at_tip = true};
    for (int rib = RIBS; rib >= 0; rib--) {
        ribbon_add(&ribbon, rib_behind_head(straight, head, SNAKE_LENGTH * rib / RIBS));
    }
    ribbon_paint(canvas, colours, &ribbon);
    for (int spot = 0; spot < NECK_SPOTS; spot++) {
        ribbon_path_spot(canvas, colours->marking, spot,
                         rib_behind_head(straight, head, ribbon_spot_distance(spot)));
    }
    canvas_fill(canvas, colours->spots);
    head_paint(canvas, colours,
               &(Head){.centre = track_point(straight, head),
                       .angle = track_angle(straight, head),
                       .size = 1.1,
                       .tongue = head_tongue_at(2 * time)});

    double fly = head + 2.6 + 0.5 * sin(2 * time);
    fill_circle(canvas, track_point(straight, fly), 0.5, theme->halo);
    fly_paint(canvas, theme,
              (FlyPose){track_point(straight, fly), track_angle(straight, fly) + PI / 2, 1.2,
                        fmod(floor(time * 12), 2)});
}

void chase_paint(Canvas *canvas, const Theme *theme, int player, Box box, double time,
                 bool has_confetti) {
    double cell = box.height / GROUND_HEIGHT;
    fill_rounded_box(canvas, box, 12, theme->ground);
    canvas_save(canvas);
    canvas_transform(canvas, box_centre(box), 0, cell);
    if (has_confetti) {
        confetti_paint(canvas, theme, player, (Point){box.width / cell, GROUND_HEIGHT}, CONFETTI,
                       time);
    }
    paint_chase(canvas, theme, player, box.width / cell - GROUND_HEIGHT - 0.4, time);
    canvas_restore(canvas);
}
