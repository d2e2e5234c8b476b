#include "view/count_in.h"

#include "view/shapes.h"

void count_in_paint(Canvas *canvas, const Theme *theme, const Layout *layout, const Serpent *snake,
                    int32_t count) {
    double size = fmax(layout->cell, 16 * layout->unit);
    canvas_save(canvas);
    canvas_clip(canvas, layout->board);
    path_circle(canvas, box_centre(layout_cell_box(layout, serpent_head(snake))),
                size * (0.6 + 0.55 * count));
    canvas_stroke(canvas, 0.1 * size, theme->focus);
    canvas_restore(canvas);
}
