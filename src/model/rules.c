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

bool rules_equal(const Rules *a, const Rules *b) {
    return memcmp(a, b, sizeof *a) == 0;
}
