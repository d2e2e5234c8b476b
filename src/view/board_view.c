#include "view/board_view.h"

#include "view/ending.h"
#include "view/fly_painter.h"
#include "view/gliding_snake.h"
#include "view/ground.h"
#include "view/plain_board.h"

enum { LONG_AGO = 100 };

void board_view_reset(BoardView *board) {
    board->effects.count = 0;
    board->moves_since_meal = LONG_AGO;
}

void board_view_notice(BoardView *board, const SnakeModel *model, ModelEvent event) {
    if (event.kind == EVENT_MOVED) {
        /* Several moves may pass between two pictures. */
        damage_add(&board->damage, event.cell);
        if (model->tail_moved) {
            damage_add(&board->damage, body_segment(&model->body, model->body.length).cell);
        }
        board->moves_since_meal += board->moves_since_meal < LONG_AGO;
    } else if (event.kind == EVENT_ATE || event.kind == EVENT_FLY_LEFT) {
        bool is_meal = event.kind == EVENT_ATE;
        effects_add(&board->effects, (Effect){is_meal, event.cell, model->frame});
        board->moves_since_meal = is_meal ? 0 : board->moves_since_meal;
    }
}

static void mark_what_moves(BoardView *board, const Stage *stage, const Pose *pose) {
    if (stage->theme->is_plain) {
        plain_board_mark(stage, &board->damage);
        return;
    }
    gliding_snake_mark(stage, pose, &board->damage);
    flies_mark(stage, &board->damage);
    effects_mark(&board->effects, stage, &board->damage);
    if (board->moves_since_meal == 0) {
        damage_add_around(&board->damage, &stage->model->rules,
                          cell_centre(snake_model_head(stage->model)), stage->zoom / 2);
    }
}

static void paint_what_stands_still(const Stage *stage, const Pose *pose, Cell cell) {
    if (stage->theme->is_plain) {
        plain_board_paint_cell(stage, cell);
    } else if (board_at(&stage->model->board, cell) == CONTENT_SNAKE) {
        gliding_snake_paint_trunk(stage, pose, body_age_at(&stage->model->body, cell));
    }
}

static void paint_what_moves(const BoardView *board, const Stage *stage, const Pose *pose) {
    const Maze *maze = &stage->model->rules.maze;
    if (stage->theme->is_plain) {
        return;
    }
    canvas_save(stage->canvas);
    canvas_clip(stage->canvas, (Box){0, 0, maze->width, maze->height});
    gliding_snake_paint_ends(stage, pose);
    flies_paint(stage);
    if (board->moves_since_meal == 0 && stage->glide < 1) {
        /* The model has eaten this fly already, but the head is still on its way there. */
        fly_paint(stage->canvas, stage->theme, fly_resting(stage, snake_model_head(stage->model)));
    }
    effects_paint(&board->effects, stage);
    gliding_snake_paint_head(stage, pose);
    canvas_restore(stage->canvas);
}

/* What moves now must be painted over in the next picture. */
static void start_next_picture(BoardView *board, const Stage *stage, const Pose *pose) {
    damage_clear(&board->damage);
    mark_what_moves(board, stage, pose);
}

static void enter_cell_space(const Stage *stage, const Layout *layout) {
    canvas_transform(stage->canvas, (Point){layout->board.x, layout->board.y}, 0, layout->cell);
}

void board_view_paint_all(BoardView *board, const Stage *stage, const Layout *layout) {
    const Maze *maze = &stage->model->rules.maze;
    Pose pose = gliding_snake_pose(stage, board->moves_since_meal);
    Point shake = ending_shake(stage);
    canvas_save(stage->canvas);
    canvas_transform(stage->canvas,
                     (Point){round(shake.x * layout->margin), round(shake.y * layout->margin)}, 0,
                     1);
    ground_paint_edge(stage, layout);
    enter_cell_space(stage, layout);
    ground_paint_all(stage);
    for (int32_t y = 0; y < maze->height; y++) {
        for (int32_t x = 0; x < maze->width; x++) {
            paint_what_stands_still(stage, &pose, (Cell){x, y});
        }
    }
    paint_what_moves(board, stage, &pose);
    if (stage->model->state != STATE_PLAYING) {
        ending_paint(stage);
    }
    canvas_restore(stage->canvas);
    start_next_picture(board, stage, &pose);
}

void board_view_paint_changes(BoardView *board, const Stage *stage, const Layout *layout,
                              Patches *patches) {
    Pose pose = gliding_snake_pose(stage, board->moves_since_meal);
    mark_what_moves(board, stage, &pose);
    canvas_save(stage->canvas);
    enter_cell_space(stage, layout);
    for (int32_t i = 0; i < board->damage.count; i++) {
        Cell cell = cell_from_index(board->damage.cells[i]);
        ground_paint_cell(stage, cell);
        paint_what_stands_still(stage, &pose, cell);
        patches_add(patches, layout_cell_box(layout, cell));
    }
    paint_what_moves(board, stage, &pose);
    canvas_restore(stage->canvas);
    start_next_picture(board, stage, &pose);
}
