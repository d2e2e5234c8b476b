#include "model/board.h"

#include <assert.h>
#include <string.h>

enum { BLIND_PICKS = 4 };

void board_reset(Board *board, const Rules *rules) {
    board->width = rules->maze.width;
    board->height = rules->maze.height;
    board->free_count = board->stone_count = 0;
    memset(board->content, CONTENT_BLOCKED, sizeof board->content);

    /* A flood fill, with the growing list of free cells as its queue. */
    board_put(board, maze_start(&rules->maze), CONTENT_FREE);
    for (int32_t done = 0; done < board->free_count; done++) {
        Cell cell = cell_from_index(board->free_cells[done]);
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            Cell next = rules_neighbour(rules, cell, (Direction)way);
            if (maze_contains(&rules->maze, next) && !maze_is_wall(&rules->maze, next)) {
                board_put(board, next, CONTENT_FREE);
            }
        }
    }
    board->reachable_count = board->free_count;
}

Content board_at(const Board *board, Cell cell) {
    if (cell.x < 0 || cell.x >= board->width || cell.y < 0 || cell.y >= board->height) {
        return CONTENT_BLOCKED;
    }
    return (Content)board->content[cell_index(cell)];
}

static void list_as_free(Board *board, uint16_t index, int32_t place) {
    board->free_cells[place] = index;
    board->place_in_free_cells[index] = (uint16_t)place;
}

void board_put(Board *board, Cell cell, Content content) {
    uint16_t index = cell_index(cell);
    bool was_free = board->content[index] == CONTENT_FREE;
    board->content[index] = (uint8_t)content;
    if (!was_free && content == CONTENT_FREE) {
        list_as_free(board, index, board->free_count++);
    } else if (was_free && content != CONTENT_FREE) {
        uint16_t last = board->free_cells[--board->free_count];
        list_as_free(board, last, board->place_in_free_cells[index]);
    }
}

void board_add_stone(Board *board, Cell cell) {
    board_put(board, cell, CONTENT_STONE);
    board->stones[board->stone_count++] = cell_index(cell);
    board->reachable_count--;
}

Cell board_pick_free(const Board *board, Random *random) {
    assert(board->free_count > 0);
    /* The order of the free list depends on every move so far. So this first tries a few cells
     * picked from the whole board, which is just as uniform. Two games with the same seed then get
     * mostly the same flies, however they are played. */
    for (int attempt = 0; attempt < BLIND_PICKS; attempt++) {
        Cell cell;
        cell.x = random_between(random, 0, board->width - 1);
        cell.y = random_between(random, 0, board->height - 1);
        if (board_at(board, cell) == CONTENT_FREE) {
            return cell;
        }
    }
    return cell_from_index(board->free_cells[random_between(random, 0, board->free_count - 1)]);
}
