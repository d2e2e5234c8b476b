#include "formats/maze_text.h"

#include "base/unicode.h"
#include "formats/lines.h"

static bool check_characters(Span row, Problem *problem) {
    for (size_t i = 0; i < row.length; i++) {
        if (row.start[i] != '#' && row.start[i] != '.') {
            size_t length = unicode_character_length((Span){row.start + i, row.length - i});
            return problem_set(problem,
                               "unknown character '%.*s' in column %zu; use # for wall and . for "
                               "floor",
                               length > 0 ? (int)length : 1, row.start + i, i + 1);
        }
    }
    return true;
}

static bool check_row_fits(const Maze *maze, size_t width, Problem *problem) {
    if (maze->height > 0 && width != (size_t)maze->width) {
        return problem_set(problem, "this row has %zu cells, but the rows above it have %d", width,
                           maze->width);
    }
    if (width < MIN_SIDE || width > MAX_SIDE) {
        return problem_set(problem, "the maze is %zu cells wide; its width must be %d to %d", width,
                           MIN_SIDE, MAX_SIDE);
    }
    if (maze->height == MAX_SIDE) {
        return problem_set(problem, "the maze has too many rows; its height must be %d to %d",
                           MIN_SIDE, MAX_SIDE);
    }
    return true;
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

static bool check_whole(const Maze *maze, Problem *problem) {
    if (maze->height < MIN_SIDE) {
        return problem_set(problem, "the maze ends after %d rows; its height must be %d to %d",
                           maze->height, MIN_SIDE, MAX_SIDE);
    }
    if (maze_longest_start(maze) == 0) {
        return problem_set(problem, "the start is blocked: column %d of the last row must be floor",
                           maze_start(maze).x + 1);
    }
    return true;
}

static bool read_rows(Lines *lines, Maze *maze, Problem *problem) {
    int32_t last_row_line = 1;
    for (Span row; lines_next_filled(lines, &row); last_row_line = lines->number) {
        if (!maze_text_add_row(maze, row, problem)) {
            return lines_blame(lines, problem);
        }
    }
    return check_whole(maze, problem) || problem_locate(problem, "line %d", last_row_line);
}

bool maze_text_parse(Span file, Maze *maze, Problem *problem) {
    Lines lines;
    Maze parsed = {0};
    bool is_valid = lines_open(&lines, file, problem) && read_rows(&lines, &parsed, problem);
    lines_close(&lines);
    if (is_valid) {
        *maze = parsed;
    }
    return is_valid;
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
