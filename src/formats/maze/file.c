#include "formats/maze/file.h"

#include "formats/maze/sheet.h"
#include "formats/maze/start.h"
#include "formats/maze/text.h"

#include <string.h>

enum { NIBBLES_WIDTH = 92, NIBBLES_HEIGHT = 66 };

typedef struct {
    MazeSheet sheet;
    MazeShape shape;
    Maze maze;
    bool is_nibbles;
    bool is_plain; /* only rows of # and ., which is all that the first release read */
    int32_t line;  /* the line that an error message names */
    int32_t mark_line;
    Cell mark_cell;
    Glyph mark;
    Problem *problem;
} Reader;

/* In nSnake the snake starts heading right, and any unknown character is floor. */
static Glyph glyph_in_nsnake(Span character) {
    if (character.start[0] == '@') {
        return GLYPH_RIGHT;
    }
    return character.start[0] == '#' ? GLYPH_WALL : GLYPH_FLOOR;
}

static bool read_cell(Reader *reader, Cell cell, Span character) {
    char first = character.start[0];
    Glyph glyph = reader->sheet.is_nsnake ? glyph_in_nsnake(character) : maze_glyph_of(character);
    reader->is_plain &= first == '#' || first == '.';
    if (first == '\t') {
        return problem_set(reader->problem, "a tab in column %d has no sure width; use spaces",
                           cell.x + 1);
    }
    if (reader->is_nibbles && strchr("QRSTUVWXYZrstuvwxyz", first) != NULL) {
        return problem_set(reader->problem, "'%c' in column %d is a warp, and Snake has none",
                           first, cell.x + 1);
    }
    if (glyph == GLYPH_UNKNOWN) {
        return problem_set(reader->problem,
                           "unknown character '%s' in column %d; use # for wall, a space or . "
                           "for floor and @ for the start",
                           span_quote(character).text, cell.x + 1);
    }
    if (glyph == GLYPH_WALL) {
        maze_add_wall(&reader->maze, cell);
    } else if (glyph != GLYPH_FLOOR && reader->mark_line == 0) {
        reader->mark_line = reader->line;
        reader->mark_cell = cell;
        reader->mark = glyph;
    }
    return true;
}

static bool add_rows(Reader *reader, int32_t count) {
    reader->maze.height += count;
    return reader->maze.height <= MAX_SIDE || maze_text_refuse_more_rows(reader->problem);
}

static bool read_row(Reader *reader, const MazeRow *row) {
    int32_t width = maze_glyph_count(row->text);
    int32_t first_width = maze_glyph_count(reader->sheet.rows[0].text);
    reader->line = row->line;
    if (width > MAX_SIDE) {
        return maze_text_refuse_width(width, reader->problem);
    }
    if (!add_rows(reader, row->above.count + 1)) {
        return false;
    }
    Cell cell = {0, reader->maze.height - 1};
    for (Span rest = row->text; rest.length > 0; cell.x++) {
        if (!read_cell(reader, cell, maze_glyph_take(&rest))) {
            return false;
        }
    }
    return !reader->shape.is_dotted || width == first_width ||
           maze_text_refuse_uneven_row(width, first_width, reader->problem);
}

static bool check_size(Reader *reader) {
    const Maze *maze = &reader->maze;
    if (maze->width < MIN_SIDE) {
        reader->line = reader->sheet.rows[0].line;
        return maze_text_refuse_width(maze->width, reader->problem);
    }
    return maze->height >= MIN_SIDE ||
           problem_set(reader->problem, "the maze ends after %d rows; its height must be %d to %d",
                       maze->height, MIN_SIDE, MAX_SIDE);
}

static bool choose_start(Reader *reader) {
    Maze *maze = &reader->maze;
    if (reader->mark_line > 0) {
        reader->line = reader->mark_line;
        maze_start_at_mark(maze, reader->mark_cell, reader->mark);
    } else if (!reader->is_plain || maze_longest_start(maze) == 0) {
        maze_start_unmarked(maze);
    }
    return maze_longest_start(maze) > 0 ||
           problem_set(reader->problem,
                       "the start is blocked: it needs %d cells of floor in a line",
                       START_CLEARANCE + 1);
}

/* A level of GNOME Nibbles is recognised by its size and its non-ASCII characters. */
static bool looks_like_nibbles(const Reader *reader) {
    const MazeSheet *sheet = &reader->sheet;
    bool is_ascii = true;
    for (int32_t i = 0; i < sheet->row_count; i++) {
        is_ascii &= sheet->rows[i].text.length == NIBBLES_WIDTH;
    }
    return reader->shape.is_dotted && reader->shape.width == NIBBLES_WIDTH &&
           sheet->row_count == NIBBLES_HEIGHT && !is_ascii;
}

static bool read_drawing(Reader *reader) {
    reader->shape = maze_sheet_trim(&reader->sheet);
    reader->maze.width = reader->shape.width;
    reader->is_nibbles = looks_like_nibbles(reader);
    reader->is_plain = reader->shape.is_dotted;
    for (int32_t i = 0; i < reader->sheet.row_count; i++) {
        if (!read_row(reader, &reader->sheet.rows[i])) {
            return false;
        }
    }
    return add_rows(reader, reader->sheet.below.count) && check_size(reader) &&
           choose_start(reader);
}

bool maze_file_parse(Span file, Maze *maze, Text *name, Problem *problem) {
    Lines lines;
    Reader reader = {.problem = problem};
    bool is_valid = lines_open(&lines, file, problem) &&
                    maze_sheet_read(&lines, &reader.sheet, problem) &&
                    (read_drawing(&reader) || problem_locate(problem, "line %d", reader.line));
    if (is_valid) {
        *maze = reader.maze;
    }
    if (is_valid && name != NULL && reader.sheet.name.length > 0) {
        text_add(name, reader.sheet.name);
    }
    lines_close(&lines);
    return is_valid;
}

bool maze_file_parse_into(Span file, Options *options, Problem *problem) {
    Text name = {0};
    bool is_valid = maze_file_parse(file, &options->file_maze, &name, problem);
    if (is_valid) {
        options_name_maze(options, text_span(&name));
    }
    text_free(&name);
    return is_valid;
}
