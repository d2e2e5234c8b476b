#include "view/board/cues.h"

#include "view/art/props.h"
#include "view/lettering.h"
#include "view/shapes.h"

#include <stdio.h>

static void paint_countdown(const BoardPainter *painter, const Sprite *sprite) {
    char text[12];
    snprintf(text, sizeof text, "%d", sprite->index);
    Pen pen = {sprite->extent.height, colour_faded(painter->theme->ink, 0.25)};
    board_painter_stand_upright(painter, box_centre(sprite->extent));
    letter_line(painter->canvas, text, sprite->extent, pen);
    canvas_restore(painter->canvas);
}

static void add_countdown(const BoardPainter *painter, Sprites *sprites) {
    const SnakeModel *model = painter->model;
    const Maze *maze = &model->rules.maze;
    if (snake_model_frames_left(model) <= COUNTDOWN_FRAMES) {
        double reach = fmin(3 * painter->zoom, fmin(maze->width, maze->height) / 3);
        Box extent = {maze->width / 2.0 - 1.2 * reach, maze->height / 2.0 - reach, 2.4 * reach,
                      2 * reach};
        int32_t seconds = snake_model_seconds_left(model);
        sprites_add(sprites, (Sprite){paint_countdown, extent, .index = seconds});
    }
}

static void paint_arrow(const BoardPainter *painter, const Sprite *sprite) {
    arrow_paint(painter->canvas, painter->theme, box_centre(sprite->extent), painter->zoom,
                (Direction)sprite->index);
}

/* The arrow is in the next cell. It moves further out if heads and flies are drawn enlarged. */
static void add_arrow(const BoardPainter *painter, Cell from, Direction way, Sprites *sprites) {
    Cell cell = rules_neighbour(&painter->model->rules, from, way);
    Point centre = point_along(cell_centre(cell), point_toward(way), painter->zoom - 1);
    Box extent = box_around(centre, painter->zoom / 2);
    sprites_add(sprites, (Sprite){paint_arrow, extent, .index = (int32_t)way});
}

static void add_hops(const BoardPainter *painter, Sprites *sprites) {
    const SnakeModel *model = painter->model;
    for (const Fly *fly = model->swarm.flies; fly < model->swarm.flies + model->swarm.count;
         fly++) {
        Cell landing = rules_neighbour(&model->rules, fly->cell, fly->hop.way);
        if (fly->hop.stage == HOP_AIMING && board_at(&model->board, landing) == CONTENT_FREE) {
            add_arrow(painter, fly->cell, fly->hop.way, sprites);
        }
    }
}

static void add_way_out_of_portal(const BoardPainter *painter, Sprites *sprites) {
    const SnakeModel *model = painter->model;
    Direction heading = painter->snake->turns.heading;
    Cell ahead = serpent_head(painter->snake);
    /* On a board that wraps, this loop ends at the latest when it comes back to the snake. */
    do {
        ahead = rules_neighbour(&model->rules, ahead, heading);
    } while (board_at(&model->board, ahead) == CONTENT_FREE);
    const Fly *fly =
        board_at(&model->board, ahead) == CONTENT_FLY ? swarm_fly_at(&model->swarm, ahead) : NULL;
    if (fly != NULL && fly->mark != NO_MARK) {
        add_arrow(painter, fly_other_end(fly, ahead), heading, sprites);
    }
}

static void add_ways_on(const BoardPainter *painter, Sprites *sprites) {
    const SnakeModel *model = painter->model;
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        if (serpent_can_go(painter->snake, &model->board, &model->rules, way)) {
            add_arrow(painter, serpent_head(painter->snake), way, sprites);
        }
    }
}

void cues_add_sprites(const BoardPainter *painter, Sprites *sprites) {
    if (!snake_model_is_playing(painter->model)) {
        return;
    }
    add_countdown(painter, sprites);
    add_hops(painter, sprites);
    add_way_out_of_portal(painter, sprites);
    if (serpent_is_waiting(painter->snake)) {
        add_ways_on(painter, sprites);
    }
}
