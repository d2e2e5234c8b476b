#include "view/art/ribbon.h"

#include "view/shapes.h"

#include <assert.h>

static const double BODY_RADIUS = 0.37;
static const double TIP_RADIUS = 0.09;
static const Point AWAY_FROM_LIGHT = {0.45, 0.89};

/* One band of colour along the body. */
typedef struct {
    double scale; /* multiplies the radius */
    double extra; /* added to the radius */
    double shift; /* away from the light, in radii */
} Band;

double ribbon_radius(double from_tip, double length) {
    return mix(TIP_RADIUS, BODY_RADIUS, ease_out(from_tip / fmin(TAPER_CELLS, length)));
}

void ribbon_add(Ribbon *ribbon, Rib rib) {
    assert(ribbon->count < MAX_RIBS);
    ribbon->ribs[ribbon->count++] = rib;
}

/* The band's edge on the right (+1) or left (-1) of a rib, or its middle (0). */
static Point edge(Rib rib, Band band, double side) {
    Point right = {-rib.forward.y, rib.forward.x};
    double unlit = right.x * AWAY_FROM_LIGHT.x + right.y * AWAY_FROM_LIGHT.y;
    double half_width = rib.radius * band.scale + band.extra;
    return point_along(rib.centre, right, side * half_width + band.shift * rib.radius * unlit);
}

static void paint_band(Canvas *canvas, const Ribbon *ribbon, Band band, Colour colour) {
    const Rib *ribs = ribbon->ribs;
    if (colour == 0 || ribbon->count == 0) {
        return;
    }
    canvas_move_to(canvas, edge(ribs[0], band, -1));
    for (int32_t i = 1; i < ribbon->count; i++) {
        canvas_line_to(canvas, edge(ribs[i], band, -1));
    }
    for (int32_t i = ribbon->count - 1; i >= 0; i--) {
        canvas_line_to(canvas, edge(ribs[i], band, 1));
    }
    if (ribbon->starts_at_tip) {
        double angle = atan2(ribs[0].forward.y, ribs[0].forward.x);
        canvas_arc(canvas, edge(ribs[0], band, 0), ribs[0].radius * band.scale + band.extra,
                   angle + PI / 2, angle + 3 * PI / 2);
    }
    canvas_fill(canvas, colour);
}

void ribbon_paint(Canvas *canvas, const SnakeColours *colours, const Ribbon *ribbon) {
    if (ribbon->is_flat) {
        paint_band(canvas, ribbon, (Band){1.3, 0, 0},
                   colours->is_ghost ? colours->outline : colours->body);
        paint_band(canvas, ribbon, (Band){0.4, 0, 0}, colours->stripes);
        return;
    }
    paint_band(canvas, ribbon, (Band){1, 0, 0.3}, colours->shadow);
    paint_band(canvas, ribbon, (Band){1, 0, 0}, colours->outline);
    paint_band(canvas, ribbon, (Band){1, -0.045, 0}, colours->body);
    paint_band(canvas, ribbon, (Band){0.4, -0.02, -0.22}, colours->sheen);
    /* Stripes run lengthwise, because a body cell is not redrawn as the snake glides through it. */
    if (colours->stripes != 0) {
        paint_band(canvas, ribbon, (Band){0.5, 0, 0}, colours->stripes);
        paint_band(canvas, ribbon, (Band){0.2, 0, 0}, colours->body);
    }
}

double ribbon_spot_distance(int spot) {
    return 0.85 + 0.62 * spot;
}

static void path_heart(Canvas *canvas, Rib rib, double size) {
    double angle = atan2(rib.forward.y, rib.forward.x);
    canvas_move_to(canvas, point_along(rib.centre, rib.forward, -1.1 * size));
    for (int side = -1; side <= 1; side += 2) {
        double lobe = angle + side * PI / 4;
        canvas_arc(canvas, point_along(rib.centre, point_at_angle(lobe), 0.6 * size), 0.55 * size,
                   lobe - PI / 2, lobe + PI / 2);
    }
}

static void path_diamond(Canvas *canvas, Rib rib, double size) {
    Point right = {-rib.forward.y, rib.forward.x};
    canvas_move_to(canvas, point_along(rib.centre, rib.forward, 1.15 * size));
    canvas_line_to(canvas, point_along(rib.centre, right, size));
    canvas_line_to(canvas, point_along(rib.centre, rib.forward, -1.15 * size));
    canvas_line_to(canvas, point_along(rib.centre, right, -size));
}

void ribbon_path_spot(Canvas *canvas, Marking marking, int spot, Rib rib) {
    double size = rib.radius * (0.58 - 0.075 * spot);
    switch (marking) {
    case MARKING_DOTS:
        path_circle(canvas, rib.centre, 0.85 * size);
        break;
    case MARKING_HEARTS:
        path_heart(canvas, rib, size);
        break;
    case MARKING_STARS:
        path_star(canvas, rib.centre, 1.18 * size, 0.5, 5, atan2(rib.forward.y, rib.forward.x));
        break;
    default:
        path_diamond(canvas, rib, size);
    }
}
