#include "formats/maze/writer.h"

#include "formats/lines.h"
#include "formats/maze/file.h"

static void write_name(const char *name, Text *text) {
    text_print(text, "name = %s\n", name);
}

static void write_drawing(const Maze *maze, Cell mark, Text *text) {
    for (int32_t y = 0; y < maze->height; y++) {
        char row[MAX_SIDE + 1] = {0};
        for (int32_t x = 0; x < maze->width; x++) {
            row[x] = maze_is_wall(maze, (Cell){x, y}) ? '#' : '.';
        }
        if (y == mark.y && maze_contains(maze, mark)) {
            row[mark.x] = "^>v<"[maze_start_heading(maze)];
        }
        text_print(text, "%s\n", row);
    }
}

static bool reads_back(const Maze *maze, Cell mark) {
    Text drawing = {0};
    Maze read;
    Problem ignored;
    write_drawing(maze, mark, &drawing);
    bool is_same =
        maze_file_parse(text_span(&drawing), &read, NULL, &ignored) && maze_equals(&read, maze);
    text_free(&drawing);
    return is_same;
}

/* Finds where to draw the arrow so that the file reads back as the same maze. The reader moves a
 * start that has little room, so the arrow may have to be a cell or two ahead, or be left out. */
static Cell find_mark(const Maze *maze) {
    Cell ahead = cell_step(maze_start(maze), maze_start_heading(maze));
    Cell marks[] = {maze_start(maze), ahead, cell_step(ahead, maze_start_heading(maze)), {-1, -1}};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        if (reads_back(maze, marks[i])) {
            return marks[i];
        }
    }
    return marks[0];
}

void maze_writer_write(const Maze *maze, const char *name, Text *text) {
    write_name(name, text);
    write_drawing(maze, find_mark(maze), text);
}

static bool is_name_line(Span line) {
    Span before_equals = span_take_until(&line, '=');
    return span_is(span_trim(span_take_until(&before_equals, ':')), "name");
}

void maze_writer_rename(Span file, const char *name, Text *text) {
    Lines lines;
    Problem ignored;
    lines_open(&lines, file, &ignored);
    write_name(name, text);
    for (Span line; lines_next(&lines, &line);) {
        if (!is_name_line(line)) {
            text_print(text, "%.*s\n", (int)line.length, line.start);
        }
    }
    lines_close(&lines);
}
