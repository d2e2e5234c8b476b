#include "options/option_gaps.h"

#include "options/mazes.h"

#include <string.h>

enum { NO_VALUE = -1 };

static bool is_of_board(OptionId option) {
    return option == OPTION_MAZE || OPTION_TABLE[option].sizes_board;
}

bool options_give_board(const Options *options) {
    bool is_given = false;
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        is_given |= is_of_board(option) && options->is_given[option];
    }
    return is_given;
}

void options_fill_gaps(Options *options, const Options *other) {
    bool has_board = options_give_board(options);
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        bool is_chosen = is_of_board(option) ? has_board : options->is_given[option];
        if (!is_chosen && other->is_given[option]) {
            options->values[option] = other->values[option];
            options->is_given[option] = true;
        }
    }
    if (!has_board && options->values[OPTION_MAZE] == MAZE_FROM_FILE) {
        options_take_maze_file(options, other);
    }
    Options usual = options_default();
    if (memcmp(&options->bindings, &usual.bindings, sizeof usual.bindings) == 0) {
        options->bindings = other->bindings;
    }
    if (memcmp(&options->seat_keys, &usual.seat_keys, sizeof usual.seat_keys) == 0) {
        options->seat_keys = other->seat_keys;
    }
}

Options options_before_filling(const Options *before, const Options *after) {
    Options marked = *before;
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        if (after->is_given[option] && !before->is_given[option]) {
            marked.values[option] = NO_VALUE;
        }
    }
    return marked;
}
