#include "model/maze.h"

#include <assert.h>
#include <string.h>

bool maze_contains(const Maze *maze, Cell cell) {
    return cell.x >= 0 && cell.x < maze->width && cell.y >= 0 && cell.y < maze->height;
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

bool maze_equals(const Maze *a, const Maze *b) {
    return a->width == b->width && a->height == b->height &&
           memcmp(a->wall_bits, b->wall_bits, sizeof a->wall_bits) == 0;
}

Cell maze_start(const Maze *maze) {
    return (Cell){maze->width / 2, maze->height - 1};
}

int32_t maze_longest_start(const Maze *maze) {
    int32_t length = 0;
    Cell cell = maze_start(maze);
    while (length < maze->height - 2 && !maze_is_wall(maze, cell)) {
        length++;
        cell = cell_step(cell, DIRECTION_UP);
    }
    return length;
}
