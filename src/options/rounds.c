#include "options/rounds.h"

#include "base/memory.h"
#include "model/start.h"

#include <stdlib.h>

const char *const OPPONENT_NAMES[OPPONENT_COUNT] = {"none", "person", "easy", "normal", "hard"};

Opponent opponent_from_name(Span name) {
    Opponent opponent = OPPONENT_HARD;
    while (opponent != OPPONENT_NONE && !span_is(name, OPPONENT_NAMES[opponent])) {
        opponent--;
    }
    return opponent;
}

static bool has_start(const Rules *rules) {
    Board *board = memory_new(sizeof *board);
    board_reset(board, rules);
    Cell tails[MAX_PLAYERS];
    bool has_room = start_find_tails(board, rules, tails);
    free(board);
    return has_room;
}

bool rounds_have_equal_starts(const Rules *rules) {
    Board *board = memory_new(sizeof *board);
    board_reset(board, rules);
    bool is_equal = start_is_equal(board, rules);
    free(board);
    return is_equal;
}

bool rounds_check(const Rules *rules, Problem *problem) {
    if (!rules_are_for_round(rules)) {
        return true;
    }
    if (rules->mode != MODE_CLASSIC) {
        return problem_set(problem, "mode accepts only classic for two snakes");
    }
    if (has_start(rules)) {
        return true;
    }
    if (rules->maze.start != USUAL_START) {
        return problem_set(problem,
                           "maze has no room for two snakes: the second needs %d clear cells in a "
                           "line, at least two lanes from the start and the same way",
                           rules->initial_length + START_CLEARANCE);
    }
    return problem_set(problem,
                       "maze has no room for two snakes: they need two mirrored columns that are "
                       "equally clear, for at least %d cells from the bottom",
                       rules->initial_length + 1);
}
