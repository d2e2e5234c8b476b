#include "formats/maze/code.h"

#include "base/unicode.h"

#include <string.h>

/* In bytes. This is more than Snake shows, so that a later release can allow longer names without a
 * new version of the code. */
enum { LONGEST_NAME = 255 };

/* Each cell is predicted from three neighbours: to its left, above it, and above to the left. */
static void pass_walls(RangeCoder *coder, const Maze *given, Maze *maze) {
    Odds odds[2][2][2] = {0};
    for (int32_t y = 0; y < maze->height; y++) {
        for (int32_t x = 0; x < maze->width; x++) {
            bool left = maze_is_wall(maze, (Cell){x - 1, y});
            bool above = maze_is_wall(maze, (Cell){x, y - 1});
            bool corner = maze_is_wall(maze, (Cell){x - 1, y - 1});
            bool is_wall = maze_is_wall(given, (Cell){x, y});
            if (range_coder_bit(coder, &odds[left][above][corner], is_wall)) {
                maze_add_wall(maze, (Cell){x, y});
            }
        }
    }
}

bool maze_code_pass_drawing(RangeCoder *coder, const Maze *given, Maze *passed, Problem *problem) {
    pass_walls(coder, given, passed);
    passed->start = range_coder_number(coder, given->start);
    return passed->start < (MAX_CELLS + 1) * DIRECTION_COUNT ||
           problem_set(problem, "start cannot be %d", passed->start);
}

bool maze_code_pass_name(RangeCoder *coder, const char *given, char passed[MAZE_NAME_SIZE],
                         Problem *problem) {
    char bytes[LONGEST_NAME];
    size_t given_length = strlen(given);
    size_t length = (size_t)range_coder_number(coder, (int32_t)given_length);
    if (length > LONGEST_NAME) {
        return problem_set(problem, "a name cannot have %zu bytes", length);
    }
    for (size_t i = 0; i < length; i++) {
        bytes[i] = (char)range_coder_bits(coder, 8, i < given_length ? (uint8_t)given[i] : 0);
    }
    options_clean_maze_name((Span){bytes, length}, passed);
    return true;
}

static bool pass_side(RangeCoder *coder, int32_t given, int32_t *passed, Problem *problem) {
    *passed = range_coder_number(coder, given);
    return (*passed >= MIN_SIDE && *passed <= MAX_SIDE) ||
           problem_set(problem, "a side cannot be %d", *passed);
}

static bool pass_maze(RangeCoder *coder, const Maze *given, Maze *passed, Problem *problem) {
    return pass_side(coder, given->width, &passed->width, problem) &&
           pass_side(coder, given->height, &passed->height, problem) &&
           maze_code_pass_drawing(coder, given, passed, problem);
}

void maze_code_write(const Maze *maze, const char *name, Text *text) {
    Text body = {0};
    RangeCoder coder = range_coder_writer(&body);
    char clean_name[MAZE_NAME_SIZE];
    char passed_name[MAZE_NAME_SIZE];
    Problem impossible;
    options_clean_maze_name(span_of(name), clean_name);
    pass_maze(&coder, maze, &(Maze){0}, &impossible);
    maze_code_pass_name(&coder, clean_name, passed_name, &impossible);
    code_write(CODE_MAZE, text_span(&body), text);
    text_free(&body);
}

static bool check_start(const Maze *maze, Problem *problem) {
    bool is_a_cell = maze->start == USUAL_START || maze->start >= DIRECTION_COUNT;
    return (is_a_cell && maze_longest_start(maze) > 0) ||
           problem_set(problem, "the start is blocked");
}

static bool read_body(Span body, Maze *maze, char name[MAZE_NAME_SIZE], Problem *problem) {
    RangeCoder coder = range_coder_reader(body);
    bool is_read =
        pass_maze(&coder, &(Maze){0}, maze, problem) &&
        maze_code_pass_name(&coder, "", name, problem) &&
        (range_coder_is_spent(&coder) || problem_set(problem, "it does not end with its maze"));
    return is_read ? check_start(maze, problem)
                   : problem_locate(problem, "a newer or changed Snake wrote the code");
}

bool maze_code_read(Span text, Maze *maze, char name[MAZE_NAME_SIZE], Problem *problem) {
    CodeVersion version = CODE_MAZE;
    Text body = {0};
    Maze read = {0};
    char read_name[MAZE_NAME_SIZE] = "";
    bool is_read =
        code_find(text, &version, &body, problem) &&
        (version == CODE_MAZE || problem_set(problem, "the code holds a game, not a maze")) &&
        read_body(text_span(&body), &read, read_name, problem);
    text_free(&body);
    if (is_read) {
        *maze = read;
        options_clean_maze_name(span_of(read_name[0] != '\0' ? read_name : UNNAMED_MAZE), name);
    }
    return is_read;
}

bool maze_code_is_in(Span text) {
    CodeVersion version = CODE_GAME;
    Text body = {0};
    Problem ignored;
    bool has_maze = code_find(text, &version, &body, &ignored) && version == CODE_MAZE;
    text_free(&body);
    return has_maze;
}

void maze_line_write(const Maze *maze, const char *name, const char *address,
                     const Language *language, Text *text) {
    Text code = {0};
    size_t start = text->length;
    maze_code_write(maze, name, &code);
    text_print(text,
               tr(language, name[0] != '\0' ? N_("Here is a maze for Snake: %s.")
                                            : N_("Here is a maze for Snake.")),
               name);
    text_add(text, span_of(" "));
    code_write_invitation(code.bytes, address, "maze", language, text);
    unicode_make_printable(text->bytes + start);
    text_free(&code);
}
