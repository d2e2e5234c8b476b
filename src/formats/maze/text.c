#include "formats/maze/text.h"

#include "base/unicode.h"
#include "options/keys.h"

bool maze_text_refuse_width(int32_t width, Problem *problem) {
    return problem_set(problem, "the maze is %d cells wide; its width must be %d to %d", width,
                       MIN_SIDE, MAX_SIDE);
}

bool maze_text_refuse_uneven_row(int32_t width, int32_t width_above, Problem *problem) {
    return problem_set(problem, "this row has %d cells, but the rows above it have %d", width,
                       width_above);
}

bool maze_text_refuse_more_rows(Problem *problem) {
    return problem_set(problem, "the maze has too many rows; its height must be %d to %d", MIN_SIDE,
                       MAX_SIDE);
}

static bool check_characters(Span row, Problem *problem) {
    for (size_t i = 0; i < row.length; i++) {
        if (row.start[i] != '#' && row.start[i] != '.') {
            size_t length = unicode_character_length((Span){row.start + i, row.length - i});
            return problem_set(problem,
                               "unknown character '%s' in column %zu; use # for wall and . for "
                               "floor",
                               span_quote((Span){row.start + i, length > 0 ? length : 1}).text,
                               i + 1);
        }
    }
    return true;
}

static bool check_row_fits(const Maze *maze, size_t width, Problem *problem) {
    if (maze->height > 0 && width != (size_t)maze->width) {
        return maze_text_refuse_uneven_row((int32_t)width, maze->width, problem);
    }
    if (width < MIN_SIDE || width > MAX_SIDE) {
        return maze_text_refuse_width((int32_t)width, problem);
    }
    return maze->height < MAX_SIDE || maze_text_refuse_more_rows(problem);
}

bool maze_text_add_row(Maze *maze, Span row, Problem *problem) {
    if (!check_characters(row, problem) || !check_row_fits(maze, row.length, problem)) {
        return false;
    }
    maze->width = (int32_t)row.length;
    for (Cell cell = {0, maze->height++}; cell.x < maze->width; cell.x++) {
        if (row.start[cell.x] == '#') {
            maze_add_wall(maze, cell);
        }
    }
    return true;
}

void maze_text_write(const Maze *maze, const char *prefix, Text *text) {
    for (int32_t y = 0; y < maze->height; y++) {
        char row[MAX_SIDE + 1] = {0};
        for (int32_t x = 0; x < maze->width; x++) {
            row[x] = maze_is_wall(maze, (Cell){x, y}) ? '#' : '.';
        }
        text_print(text, "%s%s\n", prefix, row);
    }
}

bool maze_text_set_start(Maze *maze, Span start, Problem *problem) {
    uint32_t x = 0;
    uint32_t y = 0;
    bool has_cell = span_to_number(span_take_word(&start), 0, (uint32_t)maze->width - 1, &x) &&
                    span_to_number(span_take_word(&start), 0, (uint32_t)maze->height - 1, &y);
    Direction heading = DIRECTION_UP;
    if (has_cell && direction_from_name(span_trim(start), &heading)) {
        maze_set_start(maze, (Cell){(int32_t)x, (int32_t)y}, heading);
        return true;
    }
    return problem_set(problem, "start must be a cell of the maze and a heading, as in 2 5 right");
}

void maze_text_write_start(const Maze *maze, Text *text) {
    Cell tail = maze_start(maze);
    text_print(text, "start %d %d %s\n", tail.x, tail.y, DIRECTION_NAMES[maze_start_heading(maze)]);
}
