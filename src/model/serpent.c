#include "model/serpent.h"

void serpent_start(Serpent *snake, Board *board, Cell tail, Direction heading, int32_t length) {
    snake->state = STATE_PLAYING;
    body_reset(&snake->body);
    snake->turns = (TurnQueue){.heading = heading};
    snake->eaten = snake->bonus = snake->moves_waited = snake->growth_owed = 0;
    snake->tail_moved = false;
    for (Cell cell = tail; snake->body.length < length; cell = cell_step(cell, heading)) {
        serpent_push_head(snake, board, cell);
    }
}

Cell serpent_head(const Serpent *snake) {
    return body_segment(&snake->body, 0).cell;
}

Cell serpent_cell_ahead(const Serpent *snake, const Rules *rules) {
    return rules_neighbour(rules, serpent_head(snake), snake->turns.heading);
}

/* A snake may not turn back into its neck. A waiting snake of one cell is the exception, because it
 * could never leave a dead end otherwise. */
static Direction barred_way(const Serpent *snake) {
    bool may_reverse = serpent_is_waiting(snake) && snake->body.length == 1;
    return may_reverse ? snake->turns.heading
                       : direction_opposite(body_segment(&snake->body, 0).heading);
}

bool serpent_steer(Serpent *snake, Steering steering, Direction key) {
    return turn_queue_press(&snake->turns, steering, key, barred_way(snake));
}

static bool is_leaving(const Serpent *snake, Cell cell) {
    Cell tail = body_segment(&snake->body, snake->body.length - 1).cell;
    return snake->growth_owed == 0 && cell_equals(cell, tail);
}

bool serpent_stays_on(const Serpent *snake, Cell cell) {
    return body_covers(&snake->body, cell) && !is_leaving(snake, cell);
}

bool serpent_meets(const Serpent *snake, const Serpent *other, const Rules *rules) {
    Cell ahead = serpent_cell_ahead(snake, rules);
    Cell ahead_of_other = serpent_cell_ahead(other, rules);
    bool heads_swap =
        cell_equals(ahead, serpent_head(other)) && cell_equals(ahead_of_other, serpent_head(snake));
    return heads_swap || cell_equals(ahead, ahead_of_other) || serpent_stays_on(other, ahead);
}

static bool can_enter(const Serpent *snake, const Board *board, Cell cell) {
    Content content = board_at(board, cell);
    return content_is_open(content) || (content == CONTENT_SNAKE && is_leaving(snake, cell));
}

bool serpent_can_go(const Serpent *snake, const Board *board, const Rules *rules, Direction way) {
    return (way == snake->turns.heading || way != barred_way(snake)) &&
           can_enter(snake, board, rules_neighbour(rules, serpent_head(snake), way));
}

void serpent_wait(Serpent *snake) {
    snake->moves_waited++;
    snake->turns.count = 0;
}

bool serpent_is_waiting(const Serpent *snake) {
    return snake->moves_waited > 0;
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
    snake->moves_waited = 0;
}

void serpent_carry_head(Serpent *snake, Board *board, Cell cell, int32_t mark) {
    board_put(board, serpent_head(snake), CONTENT_FREE);
    body_replace_head(&snake->body, (Segment){cell, snake->turns.heading, mark});
    board_put(board, cell, CONTENT_SNAKE);
}

void serpent_eat(Serpent *snake, int32_t growth) {
    snake->eaten++;
    snake->growth_owed += growth;
}

void serpent_stop(Serpent *snake, GameState ending, Cell cell) {
    snake->state = ending;
    snake->final_cell = cell;
}

int32_t serpent_score(const Serpent *snake, Scoring scoring) {
    int32_t length = snake->body.length;
    return scoring == SCORING_FLIES ? snake->eaten + snake->bonus : length * length;
}
