#include "records/options.h"

#include "records/mazes.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_CELL_SIZE = 30 };
static const Cell BOARD_SIZES[] = {
    [SIZE_SMALL] = {16, 12}, [SIZE_MEDIUM] = {24, 18}, [SIZE_LARGE] = {40, 30}};

Options options_default(void) {
    Options options = {.bindings = bindings_default()};
    for (int id = 0; id < OPTION_COUNT; id++) {
        options.values[id] = OPTION_TABLE[id].default_value;
    }
    return options;
}

bool options_set(Options *options, OptionId option, Span text, Problem *problem) {
    if (!option_parse(option, text, &options->values[option], problem)) {
        if (option != OPTION_MAZE || text.length == 0 || text.length >= MAZE_PATH_SIZE) {
            return false;
        }
        options->values[option] = MAZE_FROM_FILE;
        snprintf(options->maze_path, MAZE_PATH_SIZE, "%.*s", (int)text.length, text.start);
    }
    options->is_given[option] = true;
    return true;
}

void options_explain_missing_maze(const Options *options, Problem *problem) {
    Text accepted = {0};
    option_write_accepted(OPTION_MAZE, &accepted);
    problem_set(problem, "maze accepts %s, and there is no file '%s'", accepted.bytes,
                options->maze_path);
    text_free(&accepted);
}

void options_write(const Options *options, OptionId option, Text *text) {
    if (option == OPTION_MAZE && options->values[option] == MAZE_FROM_FILE) {
        text_add(text, span_of(options->maze_path));
    } else {
        option_write(option, options->values[option], text);
    }
}

void options_overlay(Options *base, const Options *top) {
    if (top->is_given[OPTION_SIZE]) {
        base->values[OPTION_WIDTH] = base->values[OPTION_HEIGHT] = OPTION_AUTO;
    }
    if (top->is_given[OPTION_SIZE] || top->is_given[OPTION_WIDTH] || top->is_given[OPTION_HEIGHT]) {
        base->values[OPTION_MAZE] = MAZE_NONE;
    }
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (top->is_given[id]) {
            base->values[id] = top->values[id];
            base->is_given[id] = true;
        }
    }
    if (top->is_given[OPTION_MAZE] && top->values[OPTION_MAZE] == MAZE_FROM_FILE) {
        memcpy(base->maze_path, top->maze_path, MAZE_PATH_SIZE);
        base->file_maze = top->file_maze;
    }
}

bool options_give_rules(const Options *options) {
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (options->is_given[id] && OPTION_TABLE[id].is_rule && id != OPTION_STEERING) {
            return true;
        }
    }
    return false;
}

Maze options_maze(const Options *options) {
    const int32_t *values = options->values;
    if (values[OPTION_MAZE] == MAZE_FROM_FILE) {
        return options->file_maze;
    }
    if (values[OPTION_MAZE] != MAZE_NONE) {
        return mazes_get(values[OPTION_MAZE]);
    }
    Cell size = BOARD_SIZES[values[OPTION_SIZE]];
    return (Maze){.width = values[OPTION_WIDTH] != OPTION_AUTO ? values[OPTION_WIDTH] : size.x,
                  .height = values[OPTION_HEIGHT] != OPTION_AUTO ? values[OPTION_HEIGHT] : size.y};
}

bool options_check(const Options *options, Problem *problem) {
    Maze maze = options_maze(options);
    int32_t length = options->values[OPTION_INITIAL_LENGTH];
    int32_t longest = maze_longest_start(&maze);
    if (length > maze.height - 2) {
        return problem_set(problem, "initial-length accepts 1 to %d on a board %d high, not %d",
                           longest, maze.height, length);
    }
    if (length > longest) {
        return problem_set(problem,
                           "maze: the start is blocked for a snake of length %d by the wall in "
                           "row %d, column %d; initial-length accepts at most %d here",
                           length, maze.height - longest, maze_start(&maze).x + 1, longest);
    }
    return true;
}

void options_fit_length(Options *options) {
    Maze maze = options_maze(options);
    if (options->values[OPTION_INITIAL_LENGTH] > maze_longest_start(&maze)) {
        options->values[OPTION_INITIAL_LENGTH] = maze_longest_start(&maze);
    }
}

static int32_t next_word(const Options *options, OptionId option, int32_t step) {
    int32_t count = option == OPTION_MAZE && options->file_maze.width > 0 ? 1 : 0;
    const char *const *word = OPTION_TABLE[option].words;
    do {
        count++;
    } while (*++word != NULL);
    return (options->values[option] + step + count) % count;
}

static int32_t next_number(const Options *options, OptionId option, int32_t step) {
    const OptionSpec *spec = &OPTION_TABLE[option];
    Maze maze = options_maze(options);
    int32_t value = options->values[option];
    /* "auto" stands among the cell sizes next to what it usually comes to. */
    int32_t beside_auto = USUAL_CELL_SIZE + (step > 0);
    if (option == OPTION_CELL_SIZE && (value == OPTION_AUTO || value + step == beside_auto)) {
        return value == OPTION_AUTO ? beside_auto : OPTION_AUTO;
    }
    if (option == OPTION_WIDTH || option == OPTION_HEIGHT) {
        value = option == OPTION_WIDTH ? maze.width : maze.height;
    }
    value += option == OPTION_VOLUME ? 5 * step : step;
    if (value < spec->low) {
        return spec->low;
    }
    int32_t high = option == OPTION_INITIAL_LENGTH ? maze_longest_start(&maze) : spec->high;
    return value < high ? value : high;
}

bool options_step(Options *options, OptionId option, int32_t step) {
    int32_t *values = options->values;
    bool sizes_board = option == OPTION_SIZE || option == OPTION_WIDTH || option == OPTION_HEIGHT;
    int32_t next = OPTION_TABLE[option].words != NULL ? next_word(options, option, step)
                                                      : next_number(options, option, step);
    if (next == values[option] || (sizes_board && values[OPTION_MAZE] != MAZE_NONE)) {
        return false;
    }
    values[option] = next;
    options->is_given[option] = true;
    if (option == OPTION_SIZE) {
        values[OPTION_WIDTH] = values[OPTION_HEIGHT] = OPTION_AUTO;
    }
    options_fit_length(options);
    return true;
}

Rules options_to_rules(const Options *options) {
    const int32_t *values = options->values;
    return (Rules){.maze = options_maze(options),
                   .walls = (Walls)values[OPTION_WALLS],
                   .speed = values[OPTION_SPEED],
                   .initial_length = values[OPTION_INITIAL_LENGTH],
                   .length_increment = values[OPTION_LENGTH_INCREMENT],
                   .max_flies = values[OPTION_MAX_FLIES],
                   .steering = (Steering)values[OPTION_STEERING],
                   .scoring = (Scoring)values[OPTION_SCORING]};
}

Options options_from_rules(const Rules *rules) {
    Options options = options_default();
    int32_t *values = options.values;
    values[OPTION_WIDTH] = rules->maze.width;
    values[OPTION_HEIGHT] = rules->maze.height;
    values[OPTION_WALLS] = (int32_t)rules->walls;
    values[OPTION_MAZE] = mazes_identify(&rules->maze);
    values[OPTION_SPEED] = rules->speed;
    values[OPTION_INITIAL_LENGTH] = rules->initial_length;
    values[OPTION_LENGTH_INCREMENT] = rules->length_increment;
    values[OPTION_MAX_FLIES] = rules->max_flies;
    values[OPTION_STEERING] = (int32_t)rules->steering;
    values[OPTION_SCORING] = (int32_t)rules->scoring;
    options.file_maze = rules->maze;
    return options;
}
