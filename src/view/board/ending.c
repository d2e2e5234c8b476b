#include "view/board/ending.h"

#include "view/shapes.h"

static const double SHAKE_SECONDS = 0.3;
static const double STAR_SIZE = 0.2;

Point ending_shake(const BoardPainter *painter) {
    if (!board_painter_has_crashed(painter) || !board_painter_is_lively(painter) ||
        painter->since_end >= SHAKE_SECONDS) {
        return (Point){0, 0};
    }
    double strength = 0.3 * (1 - painter->since_end / SHAKE_SECONDS) * cos(painter->since_end * 65);
    return point_along((Point){0, 0}, point_toward(painter->snake->turns.heading), strength);
}

static void mark_fatal_cell(const BoardPainter *painter) {
    Box box = box_inset(cell_box(painter->snake->final_cell), (1 - painter->zoom) / 2);
    /* If the cell is off the board, only the part inside the margin can be shown. */
    box = box_intersection(box, box_inset(board_painter_bounds(painter), -painter->margin));
    double side = fmin(box.width, box.height);
    double radius = (painter->theme->is_plain ? 0.08 : 0.25) * side;
    fill_rounded_box(painter->canvas, box, radius, colour_faded(painter->theme->danger, 0.65));
    outline_rounded_box(painter->canvas, box, radius, 0.14 * side, painter->theme->danger);
}

static void paint_impact(const BoardPainter *painter) {
    Point back = point_toward(direction_opposite(painter->snake->turns.heading));
    Point centre = point_along(cell_centre(painter->snake->final_cell), back, 0.42);
    double size = painter->zoom * (0.26 + 0.3 * swell(painter->since_end / 0.3));
    path_star(painter->canvas, centre, size, 0.5, 7, 0.2);
    canvas_fill(painter->canvas, painter->theme->spark);
    path_star(painter->canvas, centre, 0.55 * size, 0.5, 7, 0.2);
    canvas_fill(painter->canvas, 0xFFFFFFFF);
}

static void paint_crash(const BoardPainter *painter, const Sprite *sprite) {
    (void)sprite;
    mark_fatal_cell(painter);
    if (board_painter_is_lively(painter)) {
        paint_impact(painter);
    }
}

/* Stars circle a dazed head, or burst from a winning one. The sprite's index is how many. */
static void paint_stars(const BoardPainter *painter, const Sprite *sprite) {
    double distance = sprite->extent.width / 2 - STAR_SIZE * painter->zoom;
    double size = STAR_SIZE * painter->zoom *
                  sqrt(swell(painter->since_end * MICROSECONDS / ENDING_DURATION));
    for (int star = 0; star < sprite->index; star++) {
        double angle = 4 * painter->since_end + star * 2 * PI / sprite->index;
        Point centre = point_along(box_centre(sprite->extent), point_at_angle(angle), distance);
        path_star(painter->canvas, centre, size, 0.45, 5, angle);
        canvas_fill(painter->canvas, painter->theme->spark);
    }
}

static void add_stars(const BoardPainter *painter, int count, double distance, Sprites *sprites) {
    if (board_painter_is_lively(painter)) {
        Box extent = box_around(cell_centre(serpent_head(painter->snake)),
                                (distance + STAR_SIZE) * painter->zoom);
        sprites_add(sprites, (Sprite){paint_stars, extent, .index = count});
    }
}

void ending_add_sprites(const BoardPainter *painter, Sprites *sprites) {
    if (board_painter_has_crashed(painter)) {
        Box extent = box_around(cell_centre(painter->snake->final_cell), painter->zoom);
        sprites_add(sprites, (Sprite){paint_crash, extent});
        add_stars(painter, 3, 0.8, sprites);
    } else if (!snake_model_is_playing(painter->model) && board_painter_is_glad(painter)) {
        add_stars(painter, 12, 0.6 + 2 * ease_out(painter->since_end), sprites);
    }
}
