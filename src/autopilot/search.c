#include "autopilot/search.h"

#include <stddef.h>

static void visit(Search *search, Cell cell, int32_t distance, Direction heading) {
    uint16_t index = cell_index(cell);
    search->marks[index].visited_in = search->number;
    search->marks[index].distance = (uint16_t)distance;
    search->marks[index].heading = (uint8_t)heading;
    search->queue[search->visited_count++] = index;
}

void search_begin(Search *search, const SnakeModel *model, const Serpent *snake,
                  const Route *route) {
    search->model = model;
    search->snake = snake;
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
    visit(search, cell, 0, heading);
}

/* The first move of the search that may enter the cell; 0 or less if the body is not there. */
static int32_t moves_until_free(const Search *search, Cell cell) {
    const SnakeModel *model = search->model;
    int32_t entered_at = 0;
    if (search->marks[cell_index(cell)].crossed_in == search->number) {
        entered_at = search->marks[cell_index(cell)].crossed_at;
    } else if (board_at(&model->board, cell) == CONTENT_SNAKE) {
        entered_at = -body_age_at(&search->snake->body, cell);
    } else {
        return 0;
    }
    return entered_at + search->snake->body.length + search->growth - search->moves_made;
}

static bool is_portal(const SnakeModel *model, Cell cell) {
    return board_at(&model->board, cell) == CONTENT_FLY &&
           swarm_fly_at(&model->swarm, cell)->mark != NO_MARK;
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
        Cell next = rules_neighbour(&search->model->rules, *cell, ways[i]);
        if (!content_is_wall(board_at(&search->model->board, next)) &&
            search->marks[cell_index(next)].visited_in != search->number &&
            moves_until_free(search, next) <= distance) {
            visit(search, next, distance, ways[i]);
        }
    }
    return true;
}

int32_t search_distance(const Search *search, Cell cell) {
    return search->marks[cell_index(cell)].distance;
}

bool search_is_on_body(const Search *search, Cell cell) {
    return moves_until_free(search, cell) > 0;
}

void search_route_to(const Search *search, Cell cell, Route *route) {
    route->length = search_distance(search, cell);
    for (int32_t move = route->length - 1; move >= 0; move--) {
        Direction heading = (Direction)search->marks[cell_index(cell)].heading;
        route->headings[move] = (uint8_t)heading;
        cell = rules_neighbour(&search->model->rules, cell, direction_opposite(heading));
    }
}
