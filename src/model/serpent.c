#include "model/serpent.h"

void serpent_start(Serpent *snake, Board *board, Cell tail, int32_t length) {
    body_reset(&snake->body);
    snake->turns = (TurnQueue){.heading = DIRECTION_UP};
    snake->eaten = snake->growth_owed = 0;
    snake->tail_moved = false;
    for (Cell cell = tail; snake->body.length < length; cell = cell_step(cell, DIRECTION_UP)) {
        serpent_push_head(snake, board, cell);
    }
}

Cell serpent_head(const Serpent *snake) {
    return body_segment(&snake->body, 0).cell;
}

bool serpent_is_leaving(const Serpent *snake, Cell cell) {
    return snake->growth_owed == 0 && body_age_at(&snake->body, cell) == snake->body.length - 1;
}

void serpent_pull_tail(Serpent *snake, Board *board) {
    snake->tail_moved = snake->growth_owed == 0;
    if (snake->tail_moved) {
        board_put(board, body_pop_tail(&snake->body), CONTENT_FREE);
    } else {
        snake->growth_owed--;
    }
}

void serpent_push_head(Serpent *snake, Board *board, Cell cell) {
    body_push_head(&snake->body, (Segment){cell, snake->turns.heading});
    board_put(board, cell, CONTENT_SNAKE);
}

void serpent_eat(Serpent *snake, int32_t growth) {
    snake->eaten++;
    snake->growth_owed += growth;
}
