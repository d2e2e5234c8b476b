#include "view/art/props.h"

#include "model/random.h"
#include "view/shapes.h"

static void path_boulder(Canvas *canvas, Point centre, double scale) {
    static const Point CORNERS[] = {{-0.41, 0.2}, {-0.38, -0.14}, {-0.17, -0.38}, {0.17, -0.36},
                                    {0.39, -0.1}, {0.41, 0.22},   {0.25, 0.38},   {-0.24, 0.38}};
    enum { COUNT = sizeof CORNERS / sizeof *CORNERS };
    canvas_move_to(canvas, point_along(centre, CORNERS[COUNT - 1], scale));
    for (int corner = 0; corner < COUNT; corner++) {
        canvas_line_to(canvas, point_along(centre, CORNERS[corner], scale));
    }
}

void stone_paint(Canvas *canvas, const Theme *theme, Point centre, double size) {
    path_boulder(canvas, centre, size);
    canvas_stroke(canvas, 0.13 * size, theme->stone_rim);
    path_boulder(canvas, centre, size);
    canvas_fill(canvas, theme->stone);
    if (!theme->is_plain) {
        path_boulder(canvas, point_along(centre, (Point){-0.05, -0.1}, size), 0.66 * size);
        canvas_fill(canvas, 0xFFFFFF50);
    }
}

void arrow_paint(Canvas *canvas, const Theme *theme, Point centre, double size, Direction way) {
    Point ahead = point_toward(way);
    draw_chevron(canvas, point_along(centre, ahead, -0.2 * size), way, 0.34 * size,
                 colour_faded(theme->ink, 0.5));
    draw_chevron(canvas, point_along(centre, ahead, 0.06 * size), way, 0.46 * size, theme->ink);
}

void star_paint(Canvas *canvas, const Theme *theme, Point centre, double radius, bool is_won,
                Colour ink) {
    fill_star(canvas, centre, radius, is_won ? ink : colour_faded(ink, 0.25));
    if (is_won) {
        fill_star(canvas, centre, radius - 2.6, theme->spark);
    }
}

void padlock_paint(Canvas *canvas, const Theme *theme, Point centre, double radius) {
    canvas_save(canvas);
    canvas_transform(canvas, centre, 0, radius);
    fill_circle(canvas, (Point){0, 0}, 1, theme->soft_ink);
    canvas_move_to(canvas, (Point){-0.26, 0});
    canvas_arc(canvas, (Point){0, -0.26}, 0.26, PI, 2 * PI);
    canvas_line_to(canvas, (Point){0.26, 0});
    canvas_stroke(canvas, 0.15, theme->card);
    fill_rounded_box(canvas, (Box){-0.45, -0.12, 0.9, 0.66}, 0.12, theme->card);
    canvas_restore(canvas);
}

void confetti_paint(Canvas *canvas, const Theme *theme, int player, Point size, int count,
                    double time) {
    const Colour colours[] = {theme->spark, theme->danger, theme->snakes[player].body};
    Random random = random_start(0, 0);
    for (int piece = 0; piece < count; piece++) {
        double pace = random_between(&random, 25, 50) / 100.0;
        double fall = fmod(random_between(&random, 0, 99) / 100.0 + pace * time, 1);
        Point centre = {((piece + 0.5) / count - 0.5) * (size.x - 1) + 0.2 * sin(9 * fall + piece),
                        (fall - 0.5) * (size.y - 0.2)};
        path_star(canvas, centre, 0.26 * sqrt(swell(fall)), 0.45, 5, piece + 2 * time);
        canvas_fill(canvas, colours[piece % 3]);
    }
}
