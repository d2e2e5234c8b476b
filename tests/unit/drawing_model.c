/* The maze editor's model, and the texts that a drawing is saved as. */
#include "base/memory.h"
#include "drawing/drawing.h"
#include "formats/draft_text.h"
#include "formats/maze/file.h"
#include "formats/maze/text.h"
#include "formats/maze/writer.h"
#include "options/mazes.h"
#include "support/check.h"

#include <stdlib.h>

#define DRAWING_TEST(test) cmocka_unit_test_setup_teardown(test, setup, teardown)
#define FLOOR "........\n"

/* The board is 8 by 6, and the snake starts at the bottom of column 4. */
static int setup(void **state) {
    *state = memory_new(sizeof(Drawing));
    drawing_open(*state, &(Draft){{8, 6}, "Pond"});
    return 0;
}

static int teardown(void **state) {
    free(*state);
    return 0;
}

static void stroke(Drawing *drawing, Tool tool, Cell from, Cell to) {
    drawing_begin_stroke(drawing, tool, from);
    drawing_continue_stroke(drawing, to);
}

static void expect_rows(const Drawing *drawing, const char *rows) {
    Text text = {0};
    maze_text_write(&drawing->draft.maze, "", &text);
    assert_string_equal(text.bytes, rows);
    text_free(&text);
}

static void a_fast_stroke_has_no_gaps_and_may_leave_the_board(void **state) {
    Drawing *drawing = *state;
    stroke(drawing, TOOL_WALL, (Cell){5, 0}, (Cell){-30, 0});
    stroke(drawing, TOOL_WALL, (Cell){7, 2}, (Cell){4, 5});
    stroke(drawing, TOOL_ERASER, (Cell){1, 0}, (Cell){2, 0});
    expect_rows(drawing, "#..###..\n" FLOOR ".......#\n......#.\n.....#..\n....#...\n");
    assert_int_equal(drawing->draft.maze.wall_count, 8);
}

static void a_mirror_repeats_drawing_and_erasing(void **state) {
    Drawing *drawing = *state;
    drawing_set_mirror(drawing, MIRROR_BOTH);
    stroke(drawing, TOOL_WALL, (Cell){0, 0}, (Cell){2, 0});
    drawing_set_mirror(drawing, MIRROR_ACROSS);
    drawing_begin_stroke(drawing, TOOL_ERASER, (Cell){0, 0});
    drawing_set_mirror(drawing, MIRROR_DOWN);
    drawing_begin_stroke(drawing, TOOL_WALL, (Cell){1, 2});
    expect_rows(drawing, ".##..##.\n" FLOOR ".#......\n.#......\n" FLOOR "###..###\n");
}

static void undo_takes_back_one_whole_stroke_that_changed_something(void **state) {
    Drawing *drawing = *state;
    stroke(drawing, TOOL_WALL, (Cell){0, 0}, (Cell){1, 0});
    stroke(drawing, TOOL_WALL, (Cell){0, 1}, (Cell){7, 1});
    stroke(drawing, TOOL_ERASER, (Cell){0, 3}, (Cell){7, 3});
    drawing_set_names(drawing, "Lake", "lake.txt");
    drawing_undo(drawing);
    expect_rows(drawing, "##......\n" FLOOR FLOOR FLOOR FLOOR FLOOR);
    assert_string_equal(drawing->draft.name, "Lake");
    drawing_undo(drawing);
    drawing_undo(drawing);
    expect_rows(drawing, FLOOR FLOOR FLOOR FLOOR FLOOR FLOOR);
}

static void the_oldest_steps_give_way(void **state) {
    Drawing *drawing = *state;
    drawing_resize(drawing, MAX_SIDE + 1, MAX_SIDE + 1);
    for (int32_t x = 0; x < MAX_UNDO_STEPS + 7; x++) {
        drawing_begin_stroke(drawing, TOOL_WALL, (Cell){x, MAX_SIDE - 1});
    }
    while (drawing->step_count > 0) {
        drawing_undo(drawing);
    }
    assert_int_equal(drawing->draft.maze.width, MAX_SIDE);
    assert_int_equal(drawing->draft.maze.wall_count, 7);
}

static void undo_brings_back_the_draft_that_another_replaced(void **state) {
    Drawing *drawing = *state;
    drawing_begin_stroke(drawing, TOOL_WALL, (Cell){0, 0});
    drawing_open(drawing, &(Draft){mazes_get(MAZE_ROOMS), "Rooms", "rooms.txt"});
    drawing_undo(drawing);
    expect_rows(drawing, "#.......\n" FLOOR FLOOR FLOOR FLOOR FLOOR);
    assert_string_equal(drawing->draft.name, "Pond");
    assert_string_equal(drawing->draft.file, "");
}

static void shrinking_too_far_and_growing_again_loses_nothing(void **state) {
    Drawing *drawing = *state;
    drawing_begin_stroke(drawing, TOOL_WALL, (Cell){6, 0});
    drawing_begin_stroke(drawing, TOOL_START, (Cell){7, 5});
    drawing_resize(drawing, 0, 6);
    expect_rows(drawing, "......\n......\n......\n......\n......\n......\n");
    assert_int_equal(maze_start(&drawing->draft.maze).x, 5);
    drawing_resize(drawing, 9, 6);
    assert_true(maze_is_wall(&drawing->draft.maze, (Cell){6, 0}));
    assert_int_equal(maze_start(&drawing->draft.maze).x, 7);
    drawing_undo(drawing);
    assert_int_equal(drawing->draft.maze.width, 8);
}

static void the_start_is_moved_turned_and_judged(void **state) {
    Drawing *drawing = *state;
    assert_int_equal(drawing_judge_start(drawing), START_IS_VALID);
    drawing_begin_stroke(drawing, TOOL_START, (Cell){2, 2});
    assert_int_equal(drawing_judge_start(drawing), START_IS_CRAMPED);
    drawing_begin_stroke(drawing, TOOL_START, (Cell){2, 2});
    assert_int_equal(maze_start_heading(&drawing->draft.maze), DIRECTION_RIGHT);
    assert_int_equal(drawing_judge_start(drawing), START_IS_VALID);
    stroke(drawing, TOOL_START, (Cell){7, 1}, (Cell){4, 2});
    assert_int_equal(maze_start_heading(&drawing->draft.maze), DIRECTION_LEFT);
    drawing_begin_stroke(drawing, TOOL_WALL, (Cell){7, 1});
    assert_int_equal(drawing_judge_start(drawing), START_IS_IN_WALL);
    assert_int_equal(drawing_count_sealed_off(drawing), 0);
}

static void floor_is_sealed_off_unless_the_edges_wrap(void **state) {
    Drawing *drawing = *state;
    stroke(drawing, TOOL_WALL, (Cell){2, 0}, (Cell){2, 5});
    assert_int_equal(drawing_count_sealed_off(drawing), 12);
    assert_true(drawing_is_sealed_off(drawing, (Cell){1, 3}));
    assert_false(drawing_is_sealed_off(drawing, (Cell){2, 3}));
    assert_false(drawing_is_sealed_off(drawing, (Cell){3, 3}));
    drawing_set_edges(drawing, WALLS_WRAP);
    assert_int_equal(drawing_count_sealed_off(drawing), 0);
}

static void expect_saved_exactly(const Drawing *drawing) {
    Text text = {0};
    Text name = {0};
    Draft read;
    Problem problem;
    draft_text_write(&drawing->draft, &text);
    assert_true(draft_text_parse(text_span(&text), &read, &problem));
    assert_string_equal(read.name, drawing->draft.name);
    assert_true(cell_equals(maze_start(&read.maze), maze_start(&drawing->draft.maze)));
    text_free(&text);
    if (drawing_judge_start(drawing) == START_IS_VALID) {
        maze_writer_write(&drawing->draft.maze, drawing->draft.name, &text);
        assert_true(maze_file_parse(text_span(&text), &read.maze, &name, &problem));
        assert_true(maze_equals(&read.maze, &drawing->draft.maze));
        assert_string_equal(name.bytes, drawing->draft.name);
    }
    text_free(&text);
    text_free(&name);
}

static void every_start_is_read_back_as_it_was_drawn(void **state) {
    Drawing *drawing = *state;
    drawing_set_names(drawing, "; #=%s: <b>迷路", "");
    drawing_begin_stroke(drawing, TOOL_WALL, (Cell){1, 1});
    for (int32_t place = 0; place < 8 * 6 * DIRECTION_COUNT; place++) {
        int32_t cell = place / DIRECTION_COUNT;
        drawing_begin_stroke(drawing, TOOL_START, (Cell){cell % 8, cell / 8});
        expect_saved_exactly(drawing);
    }
}

static void every_built_in_maze_has_a_valid_start(void **state) {
    for (int32_t value = 1; value <= BUILT_IN_MAZES; value++) {
        drawing_open(*state, &(Draft){mazes_get(value), "Copy"});
        assert_int_equal(drawing_judge_start(*state), START_IS_VALID);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRAWING_TEST(a_fast_stroke_has_no_gaps_and_may_leave_the_board),
        DRAWING_TEST(a_mirror_repeats_drawing_and_erasing),
        DRAWING_TEST(undo_takes_back_one_whole_stroke_that_changed_something),
        DRAWING_TEST(the_oldest_steps_give_way),
        DRAWING_TEST(undo_brings_back_the_draft_that_another_replaced),
        DRAWING_TEST(shrinking_too_far_and_growing_again_loses_nothing),
        DRAWING_TEST(the_start_is_moved_turned_and_judged),
        DRAWING_TEST(floor_is_sealed_off_unless_the_edges_wrap),
        DRAWING_TEST(every_start_is_read_back_as_it_was_drawn),
        DRAWING_TEST(every_built_in_maze_has_a_valid_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
