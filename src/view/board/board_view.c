#include "view/board/board_view.h"

#include "view/board/cues.h"
#include "view/board/ending.h"
#include "view/board/flies.h"
#include "view/board/ground.h"
#include "view/board/plain_board.h"

#include <stddef.h>

void board_view_reset(BoardView *board) {
    board->effects.count = 0;
    board->moves_since_meal[SEAT_FIRST] = board->moves_since_meal[SEAT_SECOND] = LONG_AGO;
}

void board_view_notice(BoardView *board, const SnakeModel *model, ModelEvent event) {
    int32_t *moves_since_meal = &board->moves_since_meal[event.seat];
    if (event.kind == EVENT_MOVED) {
        *moves_since_meal += *moves_since_meal < LONG_AGO;
    } else if (event.kind == EVENT_ATE) {
        *moves_since_meal = 0;
        board->was_meal_golden = event.fly->is_golden;
    }
    effects_notice(&board->effects, model, event);
}

static void add_ghost(BoardPicture *picture) {
    if (actor_ghost_presence(&picture->painter) > 0) {
        actor_of_ghost(&picture->ghost, &picture->painter);
        actor_add_ends(&picture->ghost, &picture->sprites);
        actor_add_head(&picture->ghost, &picture->sprites);
    }
    picture->ghost_sprites = picture->sprites.count;
}

static void add_flies(const BoardView *board, BoardPicture *picture) {
    const BoardPainter *painter = &picture->painter;
    if (painter->theme->is_plain) {
        plain_board_add_flies(painter, &picture->sprites);
        cues_add_sprites(painter, &picture->sprites);
        return;
    }
    cues_add_sprites(painter, &picture->sprites);
    flies_add_sprites(painter, &picture->sprites);
    for (Seat seat = SEAT_FIRST; seat < seat_count(painter->model); seat++) {
        if (board->moves_since_meal[seat] == 0 && painter->glide < 1) {
            flies_add_prey(&picture->snakes[seat].painter, board->was_meal_golden,
                           &picture->sprites);
        }
    }
}

void board_view_compose(const BoardView *board, BoardPainter painter, BoardPicture *picture) {
    Sprites *sprites = &picture->sprites;
    picture->painter = painter;
    sprites->count = 0;
    add_ghost(picture);
    for (Seat seat = SEAT_FIRST; seat < seat_count(painter.model); seat++) {
        actor_of_seat(&picture->snakes[seat], &painter, seat, board->moves_since_meal[seat]);
        actor_add_ends(&picture->snakes[seat], sprites);
    }
    sprites->painter = &picture->painter;
    add_flies(board, picture);
    effects_add_sprites(&board->effects, &painter, sprites);
    for (Seat seat = SEAT_FIRST; seat < seat_count(painter.model); seat++) {
        actor_add_head(&picture->snakes[seat], sprites);
    }
}

/* Some of the board's cells, or with no list all of them. */
typedef struct {
    const uint16_t *list;
    int32_t count;
} Cells;

static void paint_actor_in(const Actor *actor, Cells cells) {
    const Body *body = &actor->painter.snake->body;
    for (int32_t i = 0; i < (cells.list != NULL ? cells.count : body->length); i++) {
        actor_paint_cell(actor, cells.list != NULL ? cell_from_index(cells.list[i])
                                                   : body_segment(body, i).cell);
    }
}

static void paint_over_ground(const BoardPicture *picture, Cells cells) {
    if (picture->ghost_sprites > 0) {
        paint_actor_in(&picture->ghost, cells);
        sprites_paint(&picture->sprites, 0, picture->ghost_sprites);
    }
    for (Seat seat = SEAT_FIRST; seat < seat_count(picture->painter.model); seat++) {
        paint_actor_in(&picture->snakes[seat], cells);
    }
    sprites_paint(&picture->sprites, picture->ghost_sprites, picture->sprites.count);
}

static void draw_in_cells(Canvas *canvas, const Layout *layout) {
    Point corner = {layout->board.x + (layout->is_turned ? layout->board.width : 0),
                    layout->board.y};
    canvas_transform(canvas, corner, layout->is_turned ? PI / 2 : 0, layout->cell);
}

/* One crash jolts the board, even if there were two. */
static Point shake_of(const BoardPicture *picture) {
    return ending_shake(&picture->snakes[seat_has_won(picture->painter.model, SEAT_FIRST)].painter);
}

void board_picture_paint(const BoardPicture *picture, const Layout *layout) {
    const BoardPainter *painter = &picture->painter;
    Point shake = shake_of(picture);
    canvas_save(painter->canvas);
    canvas_transform(painter->canvas,
                     (Point){round(shake.x * layout->margin), round(shake.y * layout->margin)}, 0,
                     1);
    ground_paint_edge(painter, layout);
    draw_in_cells(painter->canvas, layout);
    ground_paint_all(painter);
    paint_over_ground(picture, (Cells){0});
    bool is_over = painter->model->state != STATE_PLAYING;
    for (Seat seat = SEAT_FIRST; is_over && seat < seat_count(painter->model); seat++) {
        ending_paint(&picture->snakes[seat].painter);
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
    }
    paint_over_ground(picture, (Cells){cells, count});
    canvas_restore(painter->canvas);
}
