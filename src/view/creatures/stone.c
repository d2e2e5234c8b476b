#include "view/creatures/stone.h"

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
