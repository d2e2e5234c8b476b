#include "view/panels/illustrations.h"

#include "view/art/fly.h"
#include "view/lettering.h"
#include "view/shapes.h"

static void draw_cap(Canvas *canvas, const Theme *theme, const KeyCap *cap, Box box) {
    Direction arrow = DIRECTION_UP;
    fill_rounded_box(canvas, box, box.width / 4.5, theme->button);
    if (key_is_arrow(cap->key, &arrow)) {
        draw_chevron(canvas, box_centre(box), arrow, box.width * 0.38, theme->ink);
    } else {
        letter_line(canvas, cap->label, box_inset(box, 1),
                    (Pen){fmax(SMALL_TEXT, box.width * 0.56), theme->ink, ALIGN_CENTRE});
    }
}

void illustrate_keys(Canvas *canvas, const Theme *theme, const Panel *panel, Box box) {
    static const Point CROSS[DIRECTION_COUNT] = {{-0.5, -1}, {0.5, 0}, {-0.5, 0}, {-1.5, 0}};
    static const Point PAIR[DIRECTION_COUNT] = {
        [DIRECTION_RIGHT] = {0, -0.5}, [DIRECTION_LEFT] = {-1, -0.5}};
    double pitch = fmin(box.height / 2.1, box.width / 10.5);
    const Point *places = PAIR; /* for relative steering, which has no key for up or down */
    for (int slot = 0; slot < KEYS_PER_DIRECTION; slot++) {
        places = panel->caps[DIRECTION_UP][slot].key != KEY_NONE ? CROSS : places;
    }
    canvas_save(canvas);
    canvas_set_mirrored(canvas, false, box_centre(box).x);
    for (int slot = 0; slot < KEYS_PER_DIRECTION; slot++) {
        Point cluster = {box_centre(box).x + (slot - 1) * 3.6 * pitch, box_centre(box).y};
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            Point corner = point_along(cluster, places[way], pitch);
            if (panel->caps[way][slot].key != KEY_NONE) {
                draw_cap(canvas, theme, &panel->caps[way][slot],
                         box_inset((Box){corner.x, corner.y, pitch, pitch}, 1.2));
            }
        }
    }
    canvas_restore(canvas);
}

void illustrate_maze(Canvas *canvas, const Theme *theme, const Maze *maze, Box box) {
    double cell = fmin((box.width - 4) / maze->width, (box.height - 4) / maze->height);
    Point centre = box_centre(box);
    Box board = {centre.x - cell * maze->width / 2, centre.y - cell * maze->height / 2,
                 cell * maze->width, cell * maze->height};
    fill_rounded_box(canvas, box_inset(board, -2), 3, theme->edge);
    canvas_fill_box(canvas, board, theme->ground);
    canvas_save(canvas);
    canvas_set_mirrored(canvas, false, centre.x);
    canvas_transform(canvas, (Point){board.x, board.y}, 0, cell);
    for (int32_t y = 0; y < maze->height; y++) {
        for (int32_t x = 0; x < maze->width; x++) {
            if (maze_is_wall(maze, (Cell){x, y})) {
                path_box_with_corners(canvas, cell_box((Cell){x, y}), (double[4]){0});
            }
        }
    }
    canvas_fill(canvas, theme->preview_wall);
    Cell head = maze_start(maze);
    for (int32_t length = 1; length < 3 && length < maze_longest_start(maze); length++) {
        head = cell_step(head, maze_start_heading(maze));
    }
    path_line(canvas, cell_centre(maze_start(maze)), cell_centre(head));
    canvas_stroke(canvas, 0.9, theme->snakes[PLAYER_ONE].head);
    canvas_restore(canvas);
}

void illustrate_rings(Canvas *canvas, const Theme *theme, Box box) {
    static const double SHARES[] = {1, 0.6, 0.2};
    double size = 0.72 * box.height;
    Point middle = {box_centre(box).x, box.y + 0.54 * box.height};
    Box ground = {middle.x - 2.4 * size, middle.y - 0.6 * size, 4.8 * size, 1.2 * size};
    fill_rounded_box(canvas, ground, 10, theme->ground);
    for (int i = 0; i < 3; i++) {
        Point centre = {middle.x + (i - 1) * 1.6 * size, middle.y};
        fly_paint_in_ring(canvas, theme, (FlyPose){centre, 0, size, i == 2}, SHARES[i]);
    }
    for (int side = -1; side <= 1; side += 2) {
        draw_chevron(canvas, (Point){middle.x + side * 0.8 * size, middle.y}, DIRECTION_RIGHT,
                     size / 4, theme->preview_wall);
    }
}
