#include "platform/bot/question.h"

#include "formats/json.h"
#include "options/option_table.h"

#include <string.h>

/* Writes a number by hand. A long snake needs thousands of them for each move, and printf is too
 * slow. */
static char *put_coordinate(int32_t number, char *at) {
    if (number >= 100) {
        *at++ = (char)('0' + number / 100);
    }
    if (number >= 10) {
        *at++ = (char)('0' + number / 10 % 10);
    }
    *at++ = (char)('0' + number % 10);
    return at;
}

static void add_cell(Cell cell, Text *list) {
    char written[sizeof "[200,200],"] = "[";
    char *at = put_coordinate(cell.x, written + 1);
    *at++ = ',';
    at = put_coordinate(cell.y, at);
    *at++ = ']';
    *at++ = ',';
    text_add(list, (Span){written, (size_t)(at - written)});
}

static void end_list(Text *line) {
    line->length -= line->bytes[line->length - 1] == ',';
    text_add(line, span_of("]"));
}

static void list_maze(Question *question, const Maze *maze) {
    question->maze = *maze;
    text_free(&question->maze_cells);
    for (Cell cell = {0, 0}; cell.y < maze->height; cell.y++) {
        for (cell.x = 0; cell.x < maze->width; cell.x++) {
            if (maze_is_wall(maze, cell)) {
                add_cell(cell, &question->maze_cells);
            }
        }
    }
}

static void add_blocked(Question *question, const SnakeModel *model) {
    if (!maze_equals(&question->maze, &model->rules.maze)) {
        list_maze(question, &model->rules.maze);
    }
    text_add(&question->line, span_of(",\"blocked\":["));
    text_add(&question->line, text_span(&question->maze_cells));
    for (int32_t i = 0; i < model->board.stone_count; i++) {
        add_cell(cell_from_index(model->board.stones[i]), &question->line);
    }
    end_list(&question->line);
}

static void add_body(const char *name, const Body *body, Text *line) {
    text_print(line, ",\"%s\":[", name);
    for (int32_t age = 0; age < body->length; age++) {
        add_cell(body_segment(body, age).cell, line);
    }
    end_list(line);
}

void question_write(Question *question, const SnakeModel *model, int player) {
    const Rules *rules = &model->rules;
    Text *line = &question->line;
    line->length = 0;
    json_write_frame_for(model, player, line);
    line->length -= strlen("}\n");
    text_print(line, ",\"width\":%d,\"height\":%d,\"walls\":\"%s\"", rules->maze.width,
               rules->maze.height, OPTION_TABLE[OPTION_WALLS].choices[rules->walls].token);
    add_blocked(question, model);
    add_body("body", &model->players[player].body, line);
    if (model->player_count > 1) {
        add_body("other", &model->players[other_player(player)].body, line);
    }
    text_add(line, span_of("}\n"));
}

void question_free(Question *question) {
    text_free(&question->line);
    text_free(&question->maze_cells);
}
