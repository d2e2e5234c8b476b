#include "view/board/gates.h"

#include "view/creatures/portal.h"

static Segment segment_before(const Body *body, int32_t age) {
    return age > 0 ? body_segment(body, age - 1) : (Segment){0};
}

bool gates_touch(const Body *body, int32_t age) {
    return body_segment(body, age).portal != NO_MARK || segment_before(body, age).portal != NO_MARK;
}

void gates_paint(const BoardPainter *painter, int32_t age, double opening) {
    if (painter->theme->is_ghostly) {
        return;
    }
    Segment segment = body_segment(&painter->snake->body, age);
    Segment before = segment_before(&painter->snake->body, age);
    if (segment.portal != NO_MARK) {
        portal_paint_gate(painter->canvas, painter->theme, segment.cell,
                          direction_opposite(segment.heading), segment.portal, opening);
    }
    if (before.portal != NO_MARK) {
        portal_paint_gate(painter->canvas, painter->theme, segment.cell, before.heading,
                          before.portal, opening);
    }
}
