#include "view/panels/star_row.h"

#include "journey/gardens.h"
#include "view/shapes.h"
#include "view/sound.h"

static const double GROWING_SECONDS = 0.3;
static const double SPARK_SECONDS = 0.6;

/* Paints a star of radius `size` at the origin. The thick outline rounds its points. */
static void paint_star(Canvas *canvas, double size, Colour outline, Colour face) {
    path_star(canvas, (Point){0, 0}, 0.88 * size, 0.52, 5, -PI / 2);
    canvas_line_to(canvas, (Point){0, -0.88 * size});
    canvas_stroke(canvas, 0.24 * size, outline);
    path_star(canvas, (Point){0, 0}, 0.88 * size, 0.52, 5, -PI / 2);
    canvas_fill(canvas, face);
}

static void paint_sparks(Canvas *canvas, const Theme *theme, double progress) {
    enum { SPARKS = 10 };
    for (int i = 0; progress < 1 && i < SPARKS; i++) {
        Point way = point_at_angle(2 * PI * i / SPARKS);
        path_circle(canvas, point_along((Point){0, 0}, way, mix(0.6, 1.25, ease_out(progress))),
                    0.11 * (1 - progress));
        canvas_fill(canvas, theme->spark);
    }
}

static void paint_arrival(Canvas *canvas, const Theme *theme, double age) {
    double growth = age / GROWING_SECONDS;
    double size = ease_out(growth) + 0.3 * swell(growth);
    paint_sparks(canvas, theme, age / SPARK_SECONDS);
    paint_star(canvas, size, 0xB86A00FF, theme->spark);
    path_star(canvas, (Point){-0.03 * size, -0.04 * size}, 0.5 * size, 0.52, 5, -PI / 2);
    canvas_fill(canvas, 0xFFFFFF60);
}

void star_row_paint(Canvas *canvas, const Theme *theme, int32_t earned, Box box, double time) {
    double radius = 0.4 * box.height;
    for (int32_t star = 0; star < MOST_STARS; star++) {
        int32_t side = star - 1;
        Point centre = {box_centre(box).x + 2.15 * radius * side,
                        box.y + box.height * (side == 0 ? 0.52 : 0.6)};
        double age = time - star * STAR_MILLISECONDS / 1000.0;
        canvas_save(canvas);
        canvas_transform(canvas, centre, 0.22 * side, side == 0 ? radius : 0.82 * radius);
        paint_star(canvas, 1, theme->button, theme->button);
        if (star < earned && age > 0) {
            paint_arrival(canvas, theme, age);
        }
        canvas_restore(canvas);
    }
}
