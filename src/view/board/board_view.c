#include "view/board/board_view.h"

#include "view/board/cues.h"
#include "view/board/ending.h"
#include "view/board/flies.h"
#include "view/board/ground.h"
#include "view/board/plain_board.h"

#include <stddef.h>

void board_view_end_effects(BoardView *board) {
    board->effects.count = 0;
    board->shows_prey = false;
}

void board_view_reset(BoardView *board) {
    board_view_end_effects(board);
    board->moves_since_meal[PLAYER_ONE] = board->moves_since_meal[PLAYER_TWO] = LONG_AGO;
}

void board_view_notice(BoardView *board, const SnakeModel *model, ModelEvent event) {
    int32_t *moves_since_meal = &board->moves_since_meal[event.player];
    if (event.kind == EVENT_MOVED) {
        *moves_since_meal += *moves_since_meal < LONG_AGO;
    } else if (event.kind == EVENT_ATE) {
        *moves_since_meal = 0;
        board->shows_prey = true;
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
    for (int seat = PLAYER_ONE; seat < painter->model->player_count; seat++) {
        if (board->shows_prey && board->moves_since_meal[seat] == 0 && painter->glide < 1) {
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
    for (int seat = PLAYER_ONE; seat < painter.model->player_count; seat++) {
        actor_of_seat(&picture->snakes[seat], &painter, seat, board->moves_since_meal[seat]);
        actor_add_ends(&picture->snakes[seat], sprites);
    }
    sprites->painter = &picture->painter;
    add_flies(board, picture);
    effects_add_sprites(&board->effects, &painter, sprites);
    for (int seat = PLAYER_ONE; seat < painter.model->player_count; seat++) {
        actor_add_head(&picture->snakes[seat], sprites);
    }
    picture->inner_sprites = sprites->count;
    for (int seat = PLAYER_ONE; seat < painter.model->player_count; seat++) {
        ending_add_sprites(&picture->snakes[seat].painter, sprites);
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
    const BoardPainter *painter = &picture->painter;
    canvas_save(painter->canvas);
    canvas_clip(painter->canvas, board_painter_bounds(painter));
    if (picture->ghost_sprites > 0) {
        paint_actor_in(&picture->ghost, cells);
        sprites_paint(&picture->sprites, 0, picture->ghost_sprites);
    }
    for (int seat = PLAYER_ONE; seat < painter->model->player_count; seat++) {
        paint_actor_in(&picture->snakes[seat], cells);
    }
    sprites_paint(&picture->sprites, picture->ghost_sprites, picture->inner_sprites);
    canvas_restore(painter->canvas);
    sprites_paint(&picture->sprites, picture->inner_sprites, picture->sprites.count);
}

Box board_picture_place(const BoardPicture *picture, const Layout *layout) {
    /* The loser's crash jolts the board. If nobody has won, the first snake's does. */
    const Actor *loser = &picture->snakes[snake_model_has_won(picture->painter.model, PLAYER_ONE)];
    Point shake = ending_shake(&loser->painter);
    shake = layout->is_turned ? (Point){-shake.y, shake.x} : shake;
    Box place = layout->board;
    place.x += round(shake.x * layout->margin);
    place.y += round(shake.y * layout->margin);
    return place;
}

void board_picture_paint_edge(const BoardPicture *picture, const Layout *layout) {
    ground_paint_edge(&picture->painter, board_picture_place(picture, layout), layout->margin);
}

static void paint_inside(const BoardPicture *picture, const Layout *layout, Cells cells) {
    const BoardPainter *painter = &picture->painter;
    Box place = board_picture_place(picture, layout);
    canvas_save(painter->canvas);
    Point corner = {place.x + (layout->is_turned ? place.width : 0), place.y};
    canvas_transform(painter->canvas, corner, layout->is_turned ? PI / 2 : 0, layout->cell);
    if (cells.list == NULL) {
        ground_paint_all(painter);
    }
    for (int32_t i = 0; cells.list != NULL && i < cells.count; i++) {
        ground_paint_cell(painter, cell_from_index(cells.list[i]));
    }
    paint_over_ground(picture, cells);
    canvas_restore(painter->canvas);
}

void board_picture_paint(const BoardPicture *picture, const Layout *layout) {
    board_picture_paint_edge(picture, layout);
    paint_inside(picture, layout, (Cells){0});
}

void board_picture_paint_cells(const BoardPicture *picture, const Layout *layout,
                               const uint16_t *cells, int32_t count) {
    paint_inside(picture, layout, (Cells){cells, count});
}
