#include "model/maze.h"

#include <assert.h>
#include <string.h>

bool maze_contains(const Maze *maze, Cell cell) {
    return cell.x >= 0 && cell.x < maze->width && cell.y >= 0 && cell.y < maze->height;
}

static int32_t nearest_place(int32_t place, int32_t count) {
    int32_t raised = place < 0 ? 0 : place;
    return raised < count ? raised : count - 1;
}

Cell maze_nearest_cell(const Maze *maze, Cell cell) {
    return (Cell){nearest_place(cell.x, maze->width), nearest_place(cell.y, maze->height)};
}

bool maze_is_wall(const Maze *maze, Cell cell) {
    if (!maze_contains(maze, cell)) {
        return false;
    }
    uint16_t index = cell_index(cell);
    return (maze->wall_bits[index / 8] >> (index % 8) & 1) != 0;
}

void maze_add_wall(Maze *maze, Cell cell) {
    assert(maze_contains(maze, cell) && !maze_is_wall(maze, cell));
    uint16_t index = cell_index(cell);
    maze->wall_bits[index / 8] |= (uint8_t)(1 << (index % 8));
    maze->wall_count++;
}

void maze_remove_wall(Maze *maze, Cell cell) {
    assert(maze_is_wall(maze, cell));
    uint16_t index = cell_index(cell);
    maze->wall_bits[index / 8] &= (uint8_t)(~(1 << (index % 8)));
    maze->wall_count--;
}

bool maze_equals(const Maze *a, const Maze *b) {
    return a->width == b->width && a->height == b->height && a->start == b->start &&
           memcmp(a->wall_bits, b->wall_bits, sizeof a->wall_bits) == 0;
}

int32_t maze_clear_run(const Maze *maze, Cell cell, Direction way) {
    int32_t run = 0;
    for (; maze_contains(maze, cell) && !maze_is_wall(maze, cell); cell = cell_step(cell, way)) {
        run++;
    }
    return run;
}

void maze_set_start(Maze *maze, Cell tail, Direction heading) {
    maze->start = (cell_index(tail) + 1) * DIRECTION_COUNT + (int32_t)heading;
}

Cell maze_start(const Maze *maze) {
    if (maze->start == USUAL_START) {
        return (Cell){maze->width / 2, maze->height - 1};
    }
    return cell_from_index((uint16_t)(maze->start / DIRECTION_COUNT - 1));
}

Direction maze_start_heading(const Maze *maze) {
    return (Direction)(maze->start % DIRECTION_COUNT);
}

int32_t maze_longest_start(const Maze *maze) {
    int32_t length = maze_clear_run(maze, maze_start(maze), maze_start_heading(maze));
    if (maze->start != USUAL_START) {
        length = length > START_CLEARANCE ? length - START_CLEARANCE : 0;
    }
    return length < maze->height - 2 ? length : maze->height - 2;
}
