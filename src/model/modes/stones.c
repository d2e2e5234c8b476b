/* Stones: every other fly drops a stone, which is a wall from then on. */
#include "model/modes/mode_type.h"
#include "model/modes/placing.h"

enum { FLIES_FOR_EACH_STONE = 2, CLEAR_OF_HEAD = 3 };

typedef bool (*ContentTest)(Content content);

static bool is_floor(Content content) {
    return !content_is_wall(content);
}

static int32_t count_exits(const Playfield *field, Cell cell, ContentTest is_passable) {
    int32_t exits = 0;
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        exits += is_passable(board_at(field->board, rules_neighbour(field->rules, cell, way)));
    }
    return exits;
}

/* Whether a stone on this cell would leave each neighbour a way in and a way out, and leave the
 * neighbours connected around the stone. Any path that crossed the cell can then go around it. */
static bool leaves_a_way_round(const Playfield *field, Cell cell, ContentTest is_passable) {
    const Rules *rules = field->rules;
    int32_t groups = 0;
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        Cell side = rules_neighbour(rules, cell, way);
        if (!is_passable(board_at(field->board, side))) {
            continue;
        }
        if (count_exits(field, side, is_passable) < 3) {
            return false;
        }
        Direction onward = direction_clockwise(way);
        groups += !is_passable(board_at(field->board, rules_neighbour(rules, side, onward))) ||
                  !is_passable(board_at(field->board, rules_neighbour(rules, cell, onward)));
    }
    return groups <= 1;
}

/* The second test treats the snake's body as wall. Otherwise a stone could plug the gap that the
 * snake is heading for. */
static bool suits_stone(const Playfield *field, Cell cell) {
    return leaves_a_way_round(field, cell, is_floor) &&
           leaves_a_way_round(field, cell, content_is_open);
}

static void drop_stone(const Playfield *field, const Fly *meal) {
    if (field->snake->eaten % FLIES_FOR_EACH_STONE != 0) {
        return;
    }
    Random luck = meal->luck;
    Cell cell;
    bool has_room = placing_pick(field, &luck, CLEAR_OF_HEAD, suits_stone, &cell);
    if (has_room) {
        board_add_stone(field->board, cell);
        playfield_report(field, EVENT_STONE_DROPPED, cell);
    }
}

const ModeType STONES_MODE = {.after_meal = drop_stone};
