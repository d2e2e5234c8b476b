#include "view/shapes.h"

Colour colour_faded(Colour colour, double opacity) {
    return (colour & 0xFFFFFF00) | (Colour)((colour & 0xFF) * clamp(opacity, 0, 1));
}

void path_circle(Canvas *canvas, Point centre, double radius) {
    canvas_ellipse(canvas, centre, (Point){radius, radius}, 0);
}

void path_line(Canvas *canvas, Point from, Point to) {
    canvas_move_to(canvas, from);
    canvas_line_to(canvas, to);
}

void path_box_with_corners(Canvas *canvas, Box box, const double radii[4]) {
    Point start = {box.x, box.y + box.height / 2};
    canvas_move_to(canvas, start);
    for (int corner = 0; corner < 4; corner++) {
        double radius = radii[corner];
        Point centre = {corner == 1 || corner == 2 ? box.x + box.width - radius : box.x + radius,
                        corner >= 2 ? box.y + box.height - radius : box.y + radius};
        canvas_arc(canvas, centre, radius, (corner + 2) * PI / 2, (corner + 3) * PI / 2);
    }
    canvas_line_to(canvas, start);
}

void path_star(Canvas *canvas, Point centre, double radius, double notch, int points,
               double angle) {
    canvas_move_to(canvas, point_along(centre, point_at_angle(angle), radius));
    for (int i = 1; i <= 2 * points; i++) {
        Point way = point_at_angle(angle + i * PI / points);
        canvas_line_to(canvas, point_along(centre, way, i % 2 == 0 ? radius : radius * notch));
    }
}

void fill_circle(Canvas *canvas, Point centre, double radius, Colour colour) {
    path_circle(canvas, centre, radius);
    canvas_fill(canvas, colour);
}

void fill_star(Canvas *canvas, Point centre, double radius, Colour colour) {
    path_star(canvas, centre, radius, 0.5, 5, -PI / 2);
    canvas_fill(canvas, colour);
}

void fill_rounded_box(Canvas *canvas, Box box, double radius, Colour colour) {
    path_box_with_corners(canvas, box, (double[]){radius, radius, radius, radius});
    canvas_fill(canvas, colour);
}

void outline_rounded_box(Canvas *canvas, Box box, double radius, double width, Colour colour) {
    radius = fmax(0, radius - width / 2);
    path_box_with_corners(canvas, box_inset(box, width / 2),
                          (double[]){radius, radius, radius, radius});
    canvas_stroke(canvas, width, colour);
}

void draw_chevron(Canvas *canvas, Point centre, Direction direction, double size, Colour colour) {
    Point ahead = point_toward(direction);
    Point side = point_toward(direction_clockwise(direction));
    Point back = point_along(centre, ahead, -size / 4);
    path_line(canvas, point_along(back, side, size / 2), point_along(centre, ahead, size / 4));
    canvas_line_to(canvas, point_along(back, side, -size / 2));
    canvas_stroke(canvas, size / 4.5, colour);
}
