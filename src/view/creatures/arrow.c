#include "view/creatures/arrow.h"

#include "view/shapes.h"

void arrow_paint(Canvas *canvas, const Theme *theme, Point centre, double size, Direction way) {
    Point ahead = point_toward(way);
    draw_chevron(canvas, point_along(centre, ahead, -0.2 * size), way, 0.34 * size,
                 colour_faded(theme->ink, 0.5));
    draw_chevron(canvas, point_along(centre, ahead, 0.06 * size), way, 0.46 * size, theme->ink);
}
