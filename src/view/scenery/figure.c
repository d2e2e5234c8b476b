#include "view/scenery/figure.h"

#include "view/shapes.h"

static double radians(double degrees) {
    return degrees * PI / 180;
}

/* A leaf is two arcs that meet at its base and its tip. */
static void path_leaf(Canvas *canvas, Point base, Point tip, double bulge) {
    Point middle = {(base.x + tip.x) / 2, (base.y + tip.y) / 2};
    double half = hypot(tip.x - middle.x, tip.y - middle.y);
    double radius = (half * half + bulge * bulge) / (2 * bulge);
    double spread = atan2(half, radius - bulge);
    double heading = atan2(tip.y - base.y, tip.x - base.x);
    canvas_move_to(canvas, base);
    for (int side = -1; side <= 1; side += 2) {
        double out = heading + side * PI / 2;
        canvas_arc(canvas, point_along(middle, point_at_angle(out), bulge - radius), radius,
                   out - spread, out + spread);
    }
}

static void path_petals(Canvas *canvas, Point centre, const int16_t *numbers) {
    Point radii = {numbers[2] / 2.0, numbers[4]};
    for (int petal = 0; petal < numbers[3]; petal++) {
        double angle = radians(numbers[5]) + 2 * PI * petal / numbers[3];
        canvas_ellipse(canvas, point_along(centre, point_at_angle(angle), radii.x), radii, angle);
    }
}

static void path_rays(Canvas *canvas, Point centre, const int16_t *numbers) {
    for (int ray = 0; ray < numbers[3]; ray++) {
        Point way = point_at_angle(2 * PI * ray / numbers[3]);
        path_line(canvas, point_along(centre, way, numbers[4]),
                  point_along(centre, way, numbers[2]));
    }
}

static void path_arc(Canvas *canvas, Point centre, const int16_t *numbers) {
    double from = radians(numbers[3]);
    canvas_move_to(canvas, point_along(centre, point_at_angle(from), numbers[2]));
    canvas_arc(canvas, centre, numbers[2], from, radians(numbers[4]));
}

static void path_stroke(Canvas *canvas, const Stroke *stroke) {
    const int16_t *n = stroke->numbers;
    Point first = {n[0], n[1]};
    Point second = {n[2], n[3]};
    switch (stroke->kind) {
    case STROKE_OVAL:
        canvas_ellipse(canvas, first, second, radians(n[4]));
        break;
    case STROKE_BOX:
        path_box_with_corners(canvas, (Box){n[0], n[1], n[2], n[3]},
                              (double[]){n[4], n[4], n[4], n[4]});
        break;
    case STROKE_TRIANGLE:
        path_line(canvas, first, second);
        canvas_line_to(canvas, (Point){n[4], n[5]});
        break;
    case STROKE_PIE:
        path_arc(canvas, first, n);
        canvas_line_to(canvas, first);
        break;
    case STROKE_LEAF:
        path_leaf(canvas, first, second, n[4]);
        break;
    case STROKE_PETALS:
        path_petals(canvas, first, n);
        break;
    case STROKE_STAR:
        path_star(canvas, first, n[2], (double)n[4] / n[2], n[3], radians(n[5]));
        break;
    case STROKE_LINE:
        path_line(canvas, first, second);
        break;
    case STROKE_ARC:
        path_arc(canvas, first, n);
        break;
    case STROKE_RAYS:
        path_rays(canvas, first, n);
        break;
    }
}

/* Returns 0 for a stroke that is filled. */
static int line_width(const Stroke *stroke) {
    return stroke->kind >= STROKE_LINE ? stroke->numbers[5] : 0;
}

void figure_paint(Canvas *canvas, const Stroke *figure, FigurePose pose) {
    canvas_save(canvas);
    canvas_transform(canvas, pose.centre, pose.angle, pose.size / (2 * FIGURE_RADIUS));
    for (const Stroke *stroke = figure; stroke->colour != 0; stroke++) {
        const Stroke *next = stroke + 1;
        path_stroke(canvas, stroke);
        if (next->colour == stroke->colour && line_width(next) == line_width(stroke)) {
            continue; /* one call paints both */
        }
        Colour colour = colour_faded(stroke->colour, 1 - pose.fading);
        if (line_width(stroke) > 0) {
            canvas_stroke(canvas, line_width(stroke), colour);
        } else {
            canvas_fill(canvas, colour);
        }
    }
    canvas_restore(canvas);
}
