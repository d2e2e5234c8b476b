#include "options/option_steps.h"

#include "options/mazes.h"

#include <stdlib.h>

static int32_t next_choice(const Options *options, OptionId option, int32_t step) {
    int32_t count = option_choice_count(option);
    if (abs(step) == STEP_TO_END) {
        return step < 0 ? 0 : count - 1;
    }
    return (options->values[option] + step + count) % count;
}

static int32_t next_number(const Options *options, OptionId option, int32_t step) {
    const OptionSpec *spec = &OPTION_TABLE[option];
    int32_t value = options_in_force(options, option);
    int32_t beside_auto = spec->auto_follows + (step > 0);
    if (spec->auto_follows > 0 && abs(step) == 1 &&
        (value == OPTION_AUTO || value + step == beside_auto)) {
        return value == OPTION_AUTO ? beside_auto : OPTION_AUTO;
    }
    value += spec->stride > 0 ? step * spec->stride : step;
    if (value < spec->low) {
        return spec->low;
    }
    Maze maze = options_maze(options);
    int32_t high = spec->highest_on != NULL ? spec->highest_on(&maze) : spec->high;
    return value < high ? value : high;
}

bool options_step(Options *options, OptionId option, int32_t step) {
    const OptionSpec *spec = &OPTION_TABLE[option];
    int32_t *values = options->values;
    int32_t next = spec->choices != NULL ? next_choice(options, option, step)
                                         : next_number(options, option, step);
    if (next == options_in_force(options, option) ||
        (spec->sizes_board && values[OPTION_MAZE] != MAZE_NONE)) {
        return false;
    }
    if (spec->sizes_board && options_stand_upright(options)) {
        Maze shown = options_maze(options); /* fix both sides, so that only one changes */
        values[OPTION_WIDTH] = shown.width;
        values[OPTION_HEIGHT] = shown.height;
    }
    values[option] = next;
    options->is_given[option] = true;
    if (option == OPTION_SIZE) {
        values[OPTION_WIDTH] = values[OPTION_HEIGHT] = OPTION_AUTO;
    }
    return true;
}

bool options_can_step(const Options *options, OptionId option, int32_t step) {
    Options trial = *options;
    return options_step(&trial, option, step);
}

void options_write_label(const Options *options, OptionId option, const Language *language,
                         Text *text) {
    const int32_t *values = options->values;
    bool has_own_size = values[OPTION_WIDTH] != OPTION_AUTO || values[OPTION_HEIGHT] != OPTION_AUTO;
    if (option == OPTION_SIZE && values[OPTION_MAZE] != MAZE_NONE) {
        text_add(text, span_of(tr(language, C_("board size", "The maze's"))));
    } else if (option == OPTION_SIZE && has_own_size) {
        text_add(text, span_of(tr(language, C_("board size", "Custom"))));
    } else if (option == OPTION_MAZE && values[OPTION_MAZE] == MAZE_FROM_FILE) {
        text_add(text, span_of(options_show_maze_name(options->maze_name, language).text));
    } else {
        option_write_label(option, options_in_force(options, option), language, text);
    }
}
