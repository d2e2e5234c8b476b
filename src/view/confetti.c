#include "view/confetti.h"

#include "model/random.h"
#include "view/shapes.h"

void confetti_paint(Canvas *canvas, const Theme *theme, Point size, int count, double time) {
    const Colour colours[] = {theme->spark, theme->danger, theme->body};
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
