#include "autopilot/search.h"

#include <stddef.h>

static void visit(Search *search, Cell cell, int32_t distance, Direction heading, int32_t meals) {
    uint16_t index = cell_index(cell);
    search->marks[index].visited_in = search->number;
    search->marks[index].distance = (uint16_t)distance;
    search->marks[index].heading = (uint8_t)heading;
    search->marks[index].meals = (uint8_t)meals;
    search->queue[search->visited_count++] = index;
}

static bool is_under_other(const Search *search, Cell cell) {
    return search->other != NULL && body_covers(&search->other->body, cell);
}

/* The number of the first move that may enter the cell. It is 0 or less if no snake is there. */
static inline int32_t moves_until_free(const Search *search, Cell cell) {
    const SnakeModel *model = search->model;
    int32_t entered_at = 0;
    if (search->marks[cell_index(cell)].crossed_in == search->number) {
        entered_at = search->marks[cell_index(cell)].crossed_at;
    } else if (model->board.content[cell_index(cell)] != CONTENT_SNAKE) {
        return 0;
    } else if (is_under_other(search, cell)) {
        const Body *body = &search->other->body;
        return body->length - body_age_at(body, cell) + search->other->growth_owed -
               search->moves_made;
    } else {
        entered_at = -body_age_at(&search->snake->body, cell);
    }
    return entered_at + search->snake->body.length + search->growth - search->moves_made;
}

void search_begin(Search *search, const SnakeModel *model, int player, const Route *route,
                  bool is_wary) {
    search->model = model;
    search->snake = &model->players[player];
    search->other = model->player_count > 1 ? &model->players[other_player(player)] : NULL;
    search->is_wary = is_wary && search->other != NULL;
    search->number++;
    search->moves_made = route != NULL ? route->length : 0;
    search->growth = search->snake->growth_owed;
    search->visited_count = search->done_count = 0;

    Cell cell = serpent_head(search->snake);
    Direction heading = search->snake->turns.heading;
    for (int32_t move = 0; route != NULL && move < route->length; move++) {
        heading = (Direction)route->headings[move];
        cell = rules_neighbour(&model->rules, cell, heading);
        if (board_at(&model->board, cell) == CONTENT_FLY) {
            search->growth += model->rules.length_increment;
            cell = fly_other_end(swarm_fly_at(&model->swarm, cell), cell);
        }
        search->marks[cell_index(cell)].crossed_in = search->number;
        search->marks[cell_index(cell)].crossed_at = (uint16_t)(move + 1);
    }
    visit(search, cell, 0, heading, 0);
}

void search_allow_for_meal(Search *search) {
    search->growth += search->model->rules.length_increment;
}

static bool is_portal(const SnakeModel *model, Cell cell) {
    return model->board.content[cell_index(cell)] == CONTENT_FLY &&
           swarm_fly_at(&model->swarm, cell)->mark != NO_MARK;
}

bool search_is_contested(const Search *search, Cell cell) {
    return search->other != NULL &&
           rules_fewest_moves(&search->model->rules, serpent_head(search->other), cell) <= 1;
}

/* On a large board most of the time is spent here, so the common cases avoid function calls. */
static void try_step(Search *search, Cell from, int32_t distance, Direction way) {
    const Board *board = &search->model->board;
    Cell next = cell_step(from, way);
    if (next.x < 0 || next.x >= board->width || next.y < 0 || next.y >= board->height) {
        next = rules_neighbour(&search->model->rules, from, way);
        if (board_at(board, next) == CONTENT_BLOCKED) {
            return;
        }
    }
    uint16_t index = cell_index(next);
    Content content = (Content)board->content[index];
    if (search->marks[index].visited_in == search->number || content_is_wall(content)) {
        return;
    }
    int32_t meals = search->marks[cell_index(from)].meals;
    int32_t wait = moves_until_free(search, next);
    bool is_taken = wait > 0 && wait + meals * search->model->rules.length_increment > distance;
    if (!is_taken && !(search->is_wary && search_is_contested(search, next))) {
        visit(search, next, distance, way, meals + (content == CONTENT_FLY));
    }
}

bool search_next(Search *search, Cell *cell) {
    if (search->done_count == search->visited_count) {
        return false;
    }
    uint16_t index = search->queue[search->done_count++];
    *cell = cell_from_index(index);
    int32_t distance = search->marks[index].distance + 1;
    if (distance > 1 && is_portal(search->model, *cell)) {
        return true;
    }
    Direction ahead = (Direction)search->marks[index].heading;
    Direction ways[] = {ahead, direction_counterclockwise(ahead), direction_clockwise(ahead)};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        try_step(search, *cell, distance, ways[i]);
    }
    return true;
}

int32_t search_distance(const Search *search, Cell cell) {
    return search->marks[cell_index(cell)].distance;
}

bool search_is_on_body(const Search *search, Cell cell) {
    return moves_until_free(search, cell) > 0 && !is_under_other(search, cell);
}

void search_route_to(const Search *search, Cell cell, Route *route) {
    route->length = 0;
    search_extend_route(search, cell, route);
}

void search_extend_route(const Search *search, Cell cell, Route *route) {
    int32_t first = route->length;
    route->length += search_distance(search, cell);
    for (int32_t move = route->length - 1; move >= first; move--) {
        Direction heading = (Direction)search->marks[cell_index(cell)].heading;
        route->headings[move] = (uint8_t)heading;
        cell = rules_neighbour(&search->model->rules, cell, direction_opposite(heading));
    }
}
