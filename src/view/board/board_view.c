#include "view/board/board_view.h"

#include "view/board/cues.h"
#include "view/board/ending.h"
#include "view/board/flies.h"
#include "view/board/ground.h"
#include "view/board/plain_board.h"

enum { LONG_AGO = 100 };

void board_view_reset(BoardView *board) {
    board->effects.count = 0;
    board->moves_since_meal = LONG_AGO;
}

void board_view_notice(BoardView *board, const SnakeModel *model, ModelEvent event) {
    if (event.kind == EVENT_MOVED) {
        board->moves_since_meal += board->moves_since_meal < LONG_AGO;
    } else if (event.kind == EVENT_ATE) {
        board->moves_since_meal = 0;
        board->was_meal_golden = event.fly->is_golden;
    }
    effects_notice(&board->effects, model, event);
}

void board_view_compose(const BoardView *board, BoardPainter painter, BoardPicture *picture) {
    Sprites *sprites = &picture->sprites;
    picture->painter = painter;
    picture->pose = gliding_snake_pose(&painter, board->moves_since_meal);
    sprites->count = 0;
    if (painter.theme->is_plain) {
        plain_board_add_sprites(&painter, sprites);
        cues_add_sprites(&painter, sprites);
        effects_add_sprites(&board->effects, &painter, sprites);
        return;
    }
    gliding_snake_add_ends(&painter, &picture->pose, sprites);
    cues_add_sprites(&painter, sprites);
    flies_add_sprites(&painter, sprites);
    if (board->moves_since_meal == 0 && painter.glide < 1) {
        flies_add_prey(&painter, board->was_meal_golden, sprites);
    }
    effects_add_sprites(&board->effects, &painter, sprites);
    gliding_snake_add_head(&painter, &picture->pose, sprites);
    gliding_snake_add_gates(&picture->pose, sprites);
}

static void paint_body_in(const BoardPicture *picture, Cell cell) {
    const BoardPainter *painter = &picture->painter;
    if (board_at(&painter->model->board, cell) != CONTENT_SNAKE) {
        return;
    }
    int32_t age = body_age_at(&painter->snake->body, cell);
    if (painter->theme->is_plain) {
        plain_board_paint_body(painter, age);
    } else {
        gliding_snake_paint_trunk(painter, &picture->pose, age);
    }
}

static void draw_in_cells(Canvas *canvas, const Layout *layout) {
    canvas_transform(canvas, (Point){layout->board.x, layout->board.y}, 0, layout->cell);
}

void board_picture_paint(const BoardPicture *picture, const Layout *layout) {
    const BoardPainter *painter = &picture->painter;
    const Maze *maze = &painter->model->rules.maze;
    Point shake = ending_shake(painter);
    canvas_save(painter->canvas);
    canvas_transform(painter->canvas,
                     (Point){round(shake.x * layout->margin), round(shake.y * layout->margin)}, 0,
                     1);
    ground_paint_edge(painter, layout);
    draw_in_cells(painter->canvas, layout);
    ground_paint_all(painter);
    for (int32_t y = 0; y < maze->height; y++) {
        for (int32_t x = 0; x < maze->width; x++) {
            paint_body_in(picture, (Cell){x, y});
        }
    }
    sprites_paint(&picture->sprites, painter);
    if (painter->model->state != STATE_PLAYING) {
        ending_paint(painter);
    }
    canvas_restore(painter->canvas);
}

void board_picture_paint_cells(const BoardPicture *picture, const Layout *layout,
                               const uint16_t *cells, int32_t count) {
    const BoardPainter *painter = &picture->painter;
    canvas_save(painter->canvas);
    draw_in_cells(painter->canvas, layout);
    for (int32_t i = 0; i < count; i++) {
        ground_paint_cell(painter, cell_from_index(cells[i]));
        paint_body_in(picture, cell_from_index(cells[i]));
    }
    sprites_paint(&picture->sprites, painter);
    canvas_restore(painter->canvas);
}
