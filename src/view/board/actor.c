#include "view/board/actor.h"

#include "view/board/plain_board.h"

#include <stddef.h>

enum { FADING_FRAMES = FRAMES_PER_SECOND };

void actor_of_seat(Actor *actor, const BoardPainter *board, int seat, int32_t moves_since_meal) {
    actor->theme = theme_for_seat(board->theme, seat);
    actor->painter = *board;
    actor->painter.theme = &actor->theme;
    actor->painter.seat = seat;
    actor->painter.snake = &board->model->players[seat];
    actor->pose = snake_pose_of(&actor->painter, moves_since_meal);
}

double actor_ghost_presence(const BoardPainter *board) {
    if (board->ghost == NULL) {
        return 0;
    }
    return clamp(1 - (double)(board->model->frame - board->ghost->frame) / FADING_FRAMES, 0, 1);
}

void actor_of_ghost(Actor *actor, const BoardPainter *board) {
    actor->theme = theme_for_ghost(board->theme, actor_ghost_presence(board));
    actor->painter = *board;
    actor->painter.theme = &actor->theme;
    actor->painter.model = board->ghost;
    actor->painter.snake = &board->ghost->players[PLAYER_ONE];
    actor->painter.glide = board->ghost_glide;
    actor->painter.since_end = 0;
    actor->pose = snake_pose_of(&actor->painter, LONG_AGO);
}

void actor_paint_cell(const Actor *actor, Cell cell) {
    const BoardPainter *painter = &actor->painter;
    if (board_at(&painter->model->board, cell) != CONTENT_SNAKE ||
        !body_covers(&painter->snake->body, cell)) {
        return;
    }
    int32_t age = body_age_at(&painter->snake->body, cell);
    if (actor->theme.is_plain) {
        plain_board_paint_body(painter, age);
    } else {
        gliding_snake_paint_trunk(painter, &actor->pose, age);
    }
}

void actor_add_ends(const Actor *actor, Sprites *sprites) {
    sprites->painter = &actor->painter;
    if (actor->theme.is_plain) {
        plain_board_add_ends(&actor->painter, sprites);
    } else {
        gliding_snake_add_ends(&actor->painter, &actor->pose, sprites);
    }
}

void actor_add_head(const Actor *actor, Sprites *sprites) {
    sprites->painter = &actor->painter;
    if (!actor->theme.is_plain) {
        gliding_snake_add_head(&actor->painter, &actor->pose, sprites);
        gliding_snake_add_gates(&actor->pose, sprites);
    }
}
