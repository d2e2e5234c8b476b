#include "model/rules.h"

#include <string.h>

Cell rules_neighbour(const Rules *rules, Cell cell, Direction direction) {
    Cell next = cell_step(cell, direction);
    if (rules->walls == WALLS_WRAP && !maze_contains(&rules->maze, next)) {
        next.x = (next.x + rules->maze.width) % rules->maze.width;
        next.y = (next.y + rules->maze.height) % rules->maze.height;
    }
    return next;
}

static int32_t gap_between(int32_t a, int32_t b, int32_t side, Walls walls) {
    int32_t gap = a > b ? a - b : b - a;
    return walls == WALLS_WRAP && side - gap < gap ? side - gap : gap;
}

int32_t rules_fewest_moves(const Rules *rules, Cell a, Cell b) {
    return gap_between(a.x, b.x, rules->maze.width, rules->walls) +
           gap_between(a.y, b.y, rules->maze.height, rules->walls);
}

bool rules_equal(const Rules *a, const Rules *b) {
    return memcmp(a, b, sizeof *a) == 0;
}
