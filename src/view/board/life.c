#include "view/board/life.h"

#include <stddef.h>

/* Each animation stays in one cell and steps through a few poses, like a flip book. That makes it a
 * still sprite, which is repainted only when its pose changes. */
enum { LIVES = 3, POSES = 24, FRAMES_PER_POSE = 3, STREAM_LIFE = 20 };

static void paint_life(const BoardPainter *painter, const Sprite *sprite) {
    const Life *life = &painter->scenery->landscape->life;
    double progress = (sprite->index + 0.5) / POSES;
    Point centre = box_centre(sprite->extent);
    /* It drifts by whole pixels, so that the desktop's cache holds its shape only once. */
    Point drift = point_along((Point){0, 0}, life->drift, (progress - 0.5) * painter->cell_pixels);
    drift = (Point){round(drift.x), round(drift.y)};
    board_painter_stand_upright(painter, centre);
    figure_paint(painter->canvas, life->figure,
                 (FigurePose){point_along(centre, drift, 1 / painter->cell_pixels),
                              mix(life->first_size, life->last_size, progress),
                              .fading = 1 - 1.3 * swell(progress)});
    canvas_restore(painter->canvas);
}

void life_add_sprites(const BoardPainter *painter, Sprites *sprites) {
    const Maze *maze = &painter->model->rules.maze;
    for (int32_t i = 0; i < LIVES && painter->scenery != NULL; i++) {
        /* The animations are staggered, so that few of them change in any one frame. */
        int32_t frame = painter->model->frame + i * (POSES * FRAMES_PER_POSE / LIVES + 1);
        int32_t pose = frame / FRAMES_PER_POSE % POSES;
        Random random =
            random_start((uint32_t)(frame / FRAMES_PER_POSE / POSES), (uint32_t)(STREAM_LIFE + i));
        Cell cell = {0};
        cell.x = random_between(&random, 0, maze->width - 1);
        cell.y = random_between(&random, 0, maze->height - 1);
        if (!maze_is_wall(maze, cell) && board_at(&painter->model->board, cell) != CONTENT_STONE) {
            int32_t look = -1 - pose; /* negative, so that it never equals a fly's look */
            sprites_add(sprites,
                        (Sprite){paint_life, cell_box(cell), .index = pose, .still_look = look});
        }
    }
}
