#include "options/options.h"

#include "base/unicode.h"
#include "options/mazes.h"

#include <stdio.h>
#include <string.h>

#ifndef SNAKE_SITE
#define SNAKE_SITE ""
#endif

static const Cell BOARD_SIZES[] = {[SIZE_SMALL] = {16, 12},
                                   [SIZE_MEDIUM] = {MEDIUM_WIDTH, MEDIUM_HEIGHT},
                                   [SIZE_LARGE] = {40, 30}};

Options options_default(void) {
    Options options = {
        .site = SNAKE_SITE, .bindings = bindings_default(), .player_keys = player_keys_default()};
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        options.values[id] = OPTION_TABLE[id].default_value;
    }
    return options;
}

bool options_set(Options *options, OptionId option, Span text, Problem *problem) {
    if (!option_parse(option, text, &options->values[option], problem)) {
        if (!OPTION_TABLE[option].takes_file || text.length == 0 || text.length >= MAZE_PATH_SIZE) {
            return false;
        }
        options->values[option] = MAZE_FROM_FILE;
        snprintf(options->maze_path, MAZE_PATH_SIZE, "%.*s", (int)text.length, text.start);
    } else if (option == OPTION_SITE) {
        snprintf(options->site, SITE_SIZE, "%.*s", (int)text.length, text.start);
    }
    options->is_given[option] = true;
    return true;
}

void options_explain_missing_maze(const Options *options, Problem *problem) {
    option_describe_values(OPTION_MAZE, problem);
    problem_extend(problem, "maze accepts %s, and there is no file '%s'", PROBLEM_SO_FAR,
                   options->maze_path);
}

void options_write(const Options *options, OptionId option, Text *text) {
    if (OPTION_TABLE[option].takes_file && options->values[option] == MAZE_FROM_FILE) {
        text_add(text, span_of(options->maze_path));
    } else if (option == OPTION_SITE) {
        text_add(text, span_of(options->site));
    } else {
        option_write(option, options->values[option], text);
    }
}

Span options_stem_of(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return dot != NULL && dot > name ? (Span){name, (size_t)(dot - name)} : span_of(name);
}

void options_clean_maze_name(Span name, char clean[MAZE_NAME_SIZE]) {
    name = span_trim(name);
    if (name.length >= MAZE_NAME_SIZE) {
        name.length = MAZE_NAME_SIZE - 1;
        while (name.length > 0 && (name.start[name.length] & 0xC0) == 0x80) {
            name.length--; /* to the start of a character */
        }
    }
    snprintf(clean, MAZE_NAME_SIZE, "%.*s", (int)name.length, name.start);
    unicode_make_printable(clean);
}

bool options_is_default_maze_name(const char *name) {
    size_t length = strlen(DEFAULT_MAZE_NAME);
    return strncmp(name, DEFAULT_MAZE_NAME, length) == 0 &&
           name[length + strspn(name + length, " 0123456789")] == '\0';
}

ShownName options_show_maze_name(const char *name, const Language *language) {
    ShownName shown;
    name = strcmp(name, UNNAMED_MAZE) == 0 ? tr(language, UNNAMED_MAZE) : name;
    bool is_default = options_is_default_maze_name(name);
    tr_print(NULL, shown.text, sizeof shown.text, "%s%s",
             is_default ? tr(language, DEFAULT_MAZE_NAME) : "",
             is_default ? name + strlen(DEFAULT_MAZE_NAME) : name);
    return shown;
}

void options_name_maze(Options *options, Span name) {
    options_clean_maze_name(name.length > 0 ? name : options_stem_of(options->maze_path),
                            options->maze_name);
}

void options_choose_maze(Options *options, const Maze *maze, const char *name) {
    options->values[OPTION_MAZE] = MAZE_FROM_FILE;
    options->is_given[OPTION_MAZE] = true;
    options->maze_path[0] = '\0';
    options->file_maze = *maze;
    options_clean_maze_name(span_of(name), options->maze_name);
}

void options_take_maze_file(Options *options, const Options *other) {
    options->values[OPTION_MAZE] = MAZE_FROM_FILE;
    memcpy(options->maze_path, other->maze_path, MAZE_PATH_SIZE);
    memcpy(options->maze_name, other->maze_name, MAZE_NAME_SIZE);
    options->file_maze = other->file_maze;
}

void options_overlay(Options *base, const Options *top) {
    if (top->is_given[OPTION_SIZE]) {
        base->values[OPTION_WIDTH] = base->values[OPTION_HEIGHT] = OPTION_AUTO;
    }
    if (top->is_given[OPTION_SIZE] || top->is_given[OPTION_WIDTH] || top->is_given[OPTION_HEIGHT]) {
        base->values[OPTION_MAZE] = MAZE_NONE;
    }
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (top->is_given[id]) {
            base->values[id] = top->values[id];
            base->is_given[id] = true;
        }
    }
    if (top->is_given[OPTION_MAZE] && top->values[OPTION_MAZE] == MAZE_FROM_FILE) {
        options_take_maze_file(base, top);
    }
    if (top->is_given[OPTION_SITE]) {
        memcpy(base->site, top->site, SITE_SIZE);
    }
}

bool options_give_rules(const Options *options) {
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (options->is_given[id] && OPTION_TABLE[id].is_rule && !OPTION_TABLE[id].is_personal) {
            return true;
        }
    }
    return false;
}

bool options_stand_upright(const Options *options) {
    const int32_t *values = options->values;
    return options->stands_upright && values[OPTION_SIZE] == SIZE_MEDIUM &&
           values[OPTION_WIDTH] == OPTION_AUTO && values[OPTION_HEIGHT] == OPTION_AUTO;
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
    if (options_stand_upright(options)) {
        size = (Cell){size.y, size.x};
    }
    return (Maze){.width = values[OPTION_WIDTH] != OPTION_AUTO ? values[OPTION_WIDTH] : size.x,
                  .height = values[OPTION_HEIGHT] != OPTION_AUTO ? values[OPTION_HEIGHT] : size.y};
}

bool options_check(const Options *options, Problem *problem) {
    Maze maze = options_maze(options);
    int32_t length = options->values[OPTION_INITIAL_LENGTH];
    int32_t longest = maze_longest_start(&maze);
    if (length > longest && maze.start != USUAL_START) {
        return problem_set(problem,
                           "maze: the start is blocked for a snake of length %d, in row %d, column "
                           "%d; initial-length accepts at most %d here",
                           length, maze_start(&maze).y + 1, maze_start(&maze).x + 1, longest);
    }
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

static int32_t value_in(OptionId option, const Rules *rules) {
    int32_t value = 0;
    memcpy(&value, (const char *)rules + OPTION_TABLE[option].field, sizeof value);
    return value;
}

int32_t options_in_force(const Options *options, OptionId option) {
    Rules rules = options_to_rules(options);
    return OPTION_TABLE[option].has_field ? value_in(option, &rules) : options->values[option];
}

Rules options_to_rules(const Options *options) {
    Maze maze = options_maze(options);
    Rules rules = {0};
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const OptionSpec *spec = &OPTION_TABLE[id];
        int32_t highest = spec->highest_on != NULL ? spec->highest_on(&maze) : INT32_MAX;
        int32_t value = options->values[id] < highest ? options->values[id] : highest;
        if (spec->has_field) {
            memcpy((char *)&rules + spec->field, &value, sizeof value);
        }
    }
    rules.maze = maze;
    return rules;
}

Options options_from_rules(const Rules *rules) {
    Options options = options_default();
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (OPTION_TABLE[id].has_field) {
            options.values[id] = value_in(id, rules);
        }
    }
    options.values[OPTION_MAZE] = mazes_identify(&rules->maze);
    options.file_maze = rules->maze;
    return options;
}
