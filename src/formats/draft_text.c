#include "formats/draft_text.h"

#include "base/unicode.h"
#include "formats/lines.h"
#include "formats/maze/text.h"

#include <stdio.h>
#include <string.h>

enum { VERSION = 1 };

void draft_text_write(const Draft *draft, Text *text) {
    text_print(text, "snake draft %d\nname %s\nfile %s\n", VERSION, draft->name, draft->file);
    maze_text_write(&draft->maze, "row ", text);
    maze_text_write_start(&draft->maze, text);
    text_add(text, span_of("end\n"));
}

static bool read_words(Span words, char *string, size_t size, Problem *problem) {
    snprintf(string, size, "%.*s", (int)words.length, words.start);
    unicode_make_printable(string);
    return words.length < size || problem_set(problem, "it is longer than %zu bytes", size - 1);
}

static bool check_height(const Maze *maze, Problem *problem) {
    return maze->height >= MIN_SIDE ||
           problem_set(problem, "the maze has fewer than %d rows", MIN_SIDE);
}

static bool read_entry(Span line, void *value, Problem *problem) {
    Draft *draft = value;
    Span key = span_take_word(&line);
    Span rest = span_trim(line);
    if (span_is(key, "name")) {
        return read_words(rest, draft->name, sizeof draft->name, problem);
    }
    if (span_is(key, "file")) {
        return read_words(rest, draft->file, sizeof draft->file, problem) &&
               (strchr(draft->file, '/') == NULL ||
                problem_set(problem, "the file must be in the folder of mazes"));
    }
    if (span_is(key, "row")) {
        return maze_text_add_row(&draft->maze, rest, problem);
    }
    if (span_is(key, "start")) {
        return check_height(&draft->maze, problem) &&
               maze_text_set_start(&draft->maze, rest, problem);
    }
    return problem_set(problem, "expected name, file, row or start");
}

bool draft_text_parse(Span file, Draft *draft, Problem *problem) {
    *draft = (Draft){0};
    return lines_read_list(file, (ListFormat){"draft", VERSION, read_entry}, draft, problem) &&
           check_height(&draft->maze, problem);
}
