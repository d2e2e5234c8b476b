#include "view/board/squares.h"

#include "view/art/fly.h"
#include "view/art/portal.h"
#include "view/shapes.h"

static void paint_head(const BoardPainter *painter, const Sprite *sprite) {
    Segment head = body_segment(&painter->snake->body, 0);
    const TurnQueue *turns = &painter->snake->turns;
    if (serpent_is_waiting(painter->snake)) {
        head.heading = turns->heading;
    }
    double radii[4] = {0};
    radii[head.heading] = radii[direction_clockwise(head.heading)] = 0.5;
    path_box_with_corners(painter->canvas, sprite->extent, radii);
    canvas_fill(painter->canvas, painter->colours.head);

    Point brow = point_along(cell_centre(head.cell), point_toward(head.heading), 0.12);
    if (turns->count > 0) {
        brow = point_along(brow, point_toward(turns->turns[0]), 0.08);
    }
    Point side = point_toward(direction_clockwise(head.heading));
    path_circle(painter->canvas, point_along(brow, side, 0.2), 0.1);
    path_circle(painter->canvas, point_along(brow, side, -0.2), 0.1);
    canvas_fill(painter->canvas, painter->theme->ground);
    portal_paint_gates(painter->canvas, painter->theme, &painter->snake->body, 0, 1);
}

static void paint_fly(const BoardPainter *painter, const Sprite *sprite) {
    const Fly *fly = sprite->subject;
    Point centre = box_centre(sprite->extent);
    if (fly->is_golden) {
        fly_paint_rays(painter->canvas, painter->theme, centre, 0.53);
        return;
    }
    canvas_fill_box(painter->canvas, sprite->extent, painter->theme->fly);
    if (fly->mark != NO_MARK) {
        portal_paint_mark(painter->canvas, painter->theme, centre, 1, fly->mark);
    }
}

/* A share of a cell, rounded to whole pixels so that edges stay sharp. */
static double in_whole_pixels(const BoardPainter *painter, double share) {
    return round(share * painter->cell_pixels) / painter->cell_pixels;
}

static void paint_link(const BoardPainter *painter, Cell cell, Direction way) {
    Box link = box_inset(cell_box(cell), in_whole_pixels(painter, 0.24));
    Point step = point_toward(way);
    Box beyond = {link.x + step.x, link.y + step.y, link.width, link.height};
    canvas_fill_box(painter->canvas, box_intersection(box_union(link, beyond), cell_box(cell)),
                    painter->colours.body);
}

/* Squares are smaller than their cells, so that coils that lie side by side do not merge. A link
 * joins each square to the next. A striped snake's squares are hollow. */
void squares_paint_segment(const BoardPainter *painter, int32_t age) {
    const Body *body = &painter->snake->body;
    Segment segment = body_segment(body, age);
    Box square = box_inset(cell_box(segment.cell), in_whole_pixels(painter, 0.1));
    canvas_fill_box(painter->canvas, square, painter->colours.body);
    paint_link(painter, segment.cell, body_segment(body, age - 1).heading);
    if (age < body->length - 1) {
        paint_link(painter, segment.cell, direction_opposite(segment.heading));
    }
    if (painter->colours.stripes != 0) {
        Box hole = box_inset(cell_box(segment.cell), in_whole_pixels(painter, 0.32));
        canvas_fill_box(painter->canvas, hole, painter->colours.stripes);
    }
    portal_paint_gates(painter->canvas, painter->theme, body, age, 1);
}

static void paint_tail(const BoardPainter *painter, const Sprite *sprite) {
    squares_paint_segment(painter, sprite->index);
}

void squares_add_flies(const BoardPainter *painter, Sprites *sprites) {
    const Swarm *swarm = &painter->model->swarm;
    for (const Fly *fly = swarm->flies; fly < swarm->flies + swarm->count; fly++) {
        sprites_add(sprites, (Sprite){paint_fly, cell_box(fly->cell), fly});
        if (fly->mark != NO_MARK) {
            sprites_add(sprites, (Sprite){paint_fly, cell_box(fly->twin), fly});
        }
    }
}

void squares_add_ends(const BoardPainter *painter, Sprites *sprites) {
    int32_t tail = painter->snake->body.length - 1;
    if (tail > 0) {
        Cell cell = body_segment(&painter->snake->body, tail).cell;
        sprites_add(sprites, (Sprite){paint_tail, cell_box(cell), .index = tail});
    }
    sprites_add(sprites, (Sprite){paint_head, cell_box(serpent_head(painter->snake))});
}
