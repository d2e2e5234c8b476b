#include "view/art/portal.h"

#include "model/swarm.h"
#include "view/shapes.h"

#include <stddef.h>

Colour portal_colour(int32_t mark) {
    static const Colour COLOURS[] = {0xFF9BD6FF, 0x66E0F5FF, 0xFFB84DFF, 0xC4A8FFFF, 0xFFFFFFFF};
    return COLOURS[(size_t)(mark - 1) % (sizeof COLOURS / sizeof *COLOURS)];
}

/* The shapes are wide enough to be seen around a fly. The first few are used most often, so they
 * are the easiest to tell apart. */
static void path_mark(Canvas *canvas, Point centre, double reach, int32_t mark) {
    static const struct {
        int points;
        float radius, notch, eighths_turned;
    } SHAPES[MAX_FLIES] = {{3, 1, 0.58F, -2}, {12, 0.74F, 1, 0},     {4, 0.95F, 0.707F, 1},
                           {5, 1, 0.6F, -2},  {4, 1, 0.66F, 0},      {3, 1, 0.58F, 2},
                           {4, 1, 0.52F, 1},  {6, 0.95F, 0.62F, -2}, {3, 1, 0.58F, 0},
                           {3, 1, 0.58F, 4}};
    path_star(canvas, centre, reach * SHAPES[mark - 1].radius, SHAPES[mark - 1].notch,
              SHAPES[mark - 1].points, SHAPES[mark - 1].eighths_turned * PI / 4);
}

void portal_paint_mark(Canvas *canvas, const Theme *theme, Point centre, double size,
                       int32_t mark) {
    path_mark(canvas, centre, 0.47 * size, mark);
    canvas_stroke(canvas, 0.055 * size, theme->fly);
    path_mark(canvas, centre, 0.47 * size, mark);
    canvas_fill(canvas, portal_colour(mark));
}

/* Paints a gate inside a cell, along its edge on one side. `opening` runs from 0 to 1. */
static void paint_gate(Canvas *canvas, const Theme *theme, Cell cell, Direction side, int32_t mark,
                       double opening) {
    const struct {
        double inset;
        Colour colour;
    } layers[] = {{0, theme->fly}, {0.035, portal_colour(mark)}, {0.115, theme->fly}};
    Point middle = point_along(cell_centre(cell), point_toward(side), 0.5 - 0.15 * opening);
    canvas_save(canvas);
    canvas_transform(canvas, middle, direction_angle(side), fmax(opening, 0.01));
    for (size_t i = 0; i < sizeof layers / sizeof *layers; i++) {
        Box box = box_inset((Box){-0.15, -0.5, 0.3, 1}, layers[i].inset);
        fill_rounded_box(canvas, box, box.width / 2, layers[i].colour);
    }
    canvas_restore(canvas);
}

static Segment segment_before(const Body *body, int32_t age) {
    return age > 0 ? body_segment(body, age - 1) : (Segment){0};
}

bool portal_has_gate(const Body *body, int32_t age) {
    return body_segment(body, age).portal != NO_MARK || segment_before(body, age).portal != NO_MARK;
}

void portal_paint_gates(Canvas *canvas, const Theme *theme, const Body *body, int32_t age,
                        double opening) {
    Segment segment = body_segment(body, age);
    Segment before = segment_before(body, age);
    if (segment.portal != NO_MARK) {
        paint_gate(canvas, theme, segment.cell, direction_opposite(segment.heading), segment.portal,
                   opening);
    }
    if (before.portal != NO_MARK) {
        paint_gate(canvas, theme, segment.cell, before.heading, before.portal, opening);
    }
}
