/* Mazes as people draw them: what is read, where the snake starts, and what is refused. */
#include "formats/challenge_code.h"
#include "formats/maze/code.h"
#include "formats/maze/file.h"
#include "formats/maze/text.h"
#include "formats/replay_text.h"
#include "model/random.h"
#include "options/mazes.h"
#include "options/options.h"
#include "options/rounds.h"
#include "records/rule_set.h"
#include "support/check.h"
#include "support/sample.h"
#include "support/scenario.h"

#define WALL "##########\n"
#define HALL "#        #\n"
#define DOTS "#........#\n"
#define ROOM WALL HALL HALL HALL HALL HALL HALL WALL
#define DOTTED_ROOM WALL DOTS DOTS DOTS DOTS DOTS DOTS WALL

static Maze parse(const char *file) {
    Maze maze;
    Problem problem;
    if (!maze_file_parse(span_of(file), &maze, NULL, &problem)) {
        fail_msg("%s in\n%s", problem.text, file);
    }
    return maze;
}

static Maze parse_sample(const char *name) {
    Text sample = sample_read(name);
    Maze maze = parse(sample.bytes);
    text_free(&sample);
    return maze;
}

static void expect_rows(const char *file, const char *rows) {
    Maze maze = parse(file);
    Text written = {0};
    maze_text_write(&maze, "", &written);
    assert_string_equal(written.bytes, rows);
    text_free(&written);
}

static void expect_start(Maze maze, Cell tail, Direction heading) {
    assert_int_equal(maze_start(&maze).x, tail.x);
    assert_int_equal(maze_start(&maze).y, tail.y);
    assert_int_equal(maze_start_heading(&maze), heading);
}

static void expect_refusal(const char *file, const char *message) {
    Maze maze;
    Problem problem;
    assert_false(maze_file_parse(span_of(file), &maze, NULL, &problem));
    assert_contains(problem.text, message);
}

static Rules rules_on(Maze maze) {
    Options options = options_default();
    options.values[OPTION_MAZE] = MAZE_FROM_FILE;
    options.file_maze = maze;
    return options_to_rules(&options);
}

static void a_maze_reads_the_same_however_it_was_saved(void **state) {
    Text sample = sample_read("maze.txt");
    Maze clean = parse(sample.bytes);
    assert_true(clean.width == 10 && clean.height == 8 && clean.wall_count == 12);
    for (int form = 0; form < SAVED_FORMS; form++) {
        Text saved = sample_resave(sample.bytes, form);
        Maze maze;
        Problem problem;
        assert_true(maze_file_parse(text_span(&saved), &maze, NULL, &problem));
        assert_true(maze_equals(&maze, &clean));
        text_free(&saved);
    }
    text_free(&sample);
}

static void a_room_is_the_same_however_it_is_drawn(void **state) {
    static const char *const DRAWINGS[] = {
        ROOM,
        "+--------+\n|        |\n|        |\n|        |\n|        |\n|        |\n|        |\n"
        "+--------+",
        "╔════════╗\r\n║        ║\r\n│        │\r\n█        █\r\n▓        ▒\r\n■        ■\r\n"
        "⬛        ⬛\r\n╚════════╝\r\n",
        "\n\n    " WALL "    " HALL "    " HALL "    " HALL "    " HALL "    " HALL "    " HALL
        "    " WALL "\n",
        WALL "\n" HALL "\n" HALL "\n" HALL "\n" HALL "\n" HALL "\n" HALL "\n" WALL,
        WALL "#        #  \t\n" HALL HALL HALL HALL HALL WALL,
        "; a comment\n// another\n# and one more\n#\n# 1\nMy room\n\n" ROOM "; the end\n"};
    Maze dotted = parse(DOTTED_ROOM);
    for (size_t i = 0; i < COUNT_OF(DRAWINGS); i++) {
        Maze maze = parse(DRAWINGS[i]);
        expect_rows(DRAWINGS[i], DOTTED_ROOM);
        assert_true(maze_equals(&maze, &dotted));
    }
}

static void spaces_are_floor_whether_or_not_an_editor_trimmed_them(void **state) {
    expect_rows("##  ##\n#\n\n  #\n\n#    #\n", "##..##\n#.....\n......\n..#...\n......\n#....#\n");
    expect_rows("      \n ##   \n      \n ##   \n      \n      \n",
                "......\n.##...\n......\n.##...\n......\n......\n");
}

static void a_name_may_stand_above(void **state) {
    static const char *const FILES[] = {"name = Snug\nauthor = Me\n" ROOM, "; Not it\nSnug\n" ROOM,
                                        "# Not it\nNor this\nNAME: Snug \n" ROOM};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Maze maze;
        Text name = {0};
        Problem problem;
        assert_true(maze_file_parse(span_of(FILES[i]), &maze, &name, &problem));
        assert_string_equal(text_string(&name), "Snug");
        text_free(&name);
    }
}

static Maze field_with(Cell cell, const char *mark) {
    Text file = {0};
    for (int32_t place = 0; place < 20 * 16; place++) {
        text_print(&file, "%s%s", place == cell.y * 20 + cell.x ? mark : ".",
                   place % 20 == 19 ? "\n" : "");
    }
    Maze maze = parse(file.bytes);
    text_free(&file);
    return maze;
}

static void an_arrow_gives_the_heading_and_a_letter_takes_the_longest_way(void **state) {
    static const char *const ARROWS[] = {"^", ">", "v", "<", "↑", "→",
                                         "↓", "←", "▲", "▶", "▼", "◀"};
    for (size_t i = 0; i < COUNT_OF(ARROWS); i++) {
        expect_start(field_with((Cell){8, 7}, ARROWS[i]), (Cell){8, 7}, (Direction)(i % 4));
    }
    expect_start(field_with((Cell){8, 7}, "@"), (Cell){8, 7}, DIRECTION_RIGHT);
    expect_start(field_with((Cell){17, 7}, "S"), (Cell){17, 7}, DIRECTION_LEFT);
    expect_start(parse(WALL "# >      #\n" HALL "# @      #\n" HALL WALL), (Cell){2, 1},
                 DIRECTION_RIGHT);
}

static void no_mark_faces_a_near_wall(void **state) {
    expect_start(field_with((Cell){18, 7}, ">"), (Cell){18, 7}, DIRECTION_LEFT);
    expect_start(field_with((Cell){15, 7}, ">"), (Cell){14, 7}, DIRECTION_RIGHT);
    for (int32_t place = 0; place < 20 * 16; place++) {
        Cell mark = {place % 20, place / 20};
        Maze maze = field_with(mark, place % 3 == 0 ? "^" : "<");
        Cell tail = maze_start(&maze);
        assert_true(maze_clear_run(&maze, tail, maze_start_heading(&maze)) >= 6);
        assert_in_range(abs(tail.x - mark.x) + abs(tail.y - mark.y), 0, 2);
    }
}

static void a_blocked_start_moves_to_a_long_run_of_the_largest_area(void **state) {
    expect_start(parse(WALL HALL HALL HALL HALL HALL HALL HALL HALL WALL), (Cell){5, 8},
                 DIRECTION_UP);
    expect_start(parse(ROOM), (Cell){1, 4}, DIRECTION_RIGHT);
    expect_start(parse("..........\n" DOTTED_ROOM), (Cell){1, 4}, DIRECTION_RIGHT);
    expect_start(parse(WALL HALL HALL HALL HALL "#   ##   #\n" HALL "####  ####\n"), (Cell){1, 4},
                 DIRECTION_RIGHT);
}

static void a_file_of_the_first_release_keeps_its_start_however_short(void **state) {
    Maze maze = parse("......\n......\n......\n...#..\n......\n......\n");
    assert_int_equal(maze.start, USUAL_START);
    assert_int_equal(maze_longest_start(&maze), 2);
    assert_int_equal(field_with((Cell){10, 15}, "^").start, USUAL_START);
}

static void a_start_too_short_for_the_snake_says_what_fits(void **state) {
    Options options = options_default();
    Problem problem;
    options.values[OPTION_MAZE] = MAZE_FROM_FILE;
    options.file_maze = parse(WALL "#@     ###\n" WALL WALL WALL WALL WALL WALL);
    options.values[OPTION_INITIAL_LENGTH] = 5;
    assert_false(options_check(&options, &problem));
    assert_contains(problem.text, "row 2, column 2; initial-length accepts at most 4");
    assert_int_equal(options_to_rules(&options).initial_length, 4);
}

static void levels_of_other_games_load_as_they_are(void **state) {
    Maze yard = parse_sample("mazes/yard.nsnake");
    assert_true(yard.width == 20 && yard.height == 17 && yard.wall_count == 80);
    expect_start(yard, (Cell){7, 4}, DIRECTION_RIGHT);
    Maze posts = parse_sample("mazes/posts.gnl");
    assert_true(posts.width == 92 && posts.height == 66 && posts.wall_count == 312 + 4 * 28);
    expect_start(posts, (Cell){80, 10}, DIRECTION_LEFT);
}

static void a_warp_is_not_taken_for_a_start(void **state) {
    Text level = sample_read("mazes/posts.gnl");
    memcpy(strstr(level.bytes, ".."), "+S", 2); // NOLINT(bugprone-not-null-terminated-result)
    expect_refusal(level.bytes, "line 2: 'S' in column 3 is a warp");
    text_free(&level);
}

static void a_bad_maze_gets_its_line_and_cause(void **state) {
    expect_refusal("\n......\n.......\n", "line 3: this row has 7 cells");
    expect_refusal("......\n..é...\n", "line 2: unknown character 'é' in column 3");
    expect_refusal("####q#####\n" ROOM, "line 1: unknown character 'q' in column 5");
    expect_refusal("QQQQQQQQQQ\n" ROOM, "line 1: unknown character 'Q' in column 1");
    expect_refusal("XXXXqXXXXX\nX        X\n" ROOM, "line 1: unknown character 'q' in column 5");
    expect_refusal("1111111111\n" ROOM, "line 1: unknown character '1' in column 1");
    expect_refusal(WALL "#\t#\n" ROOM, "line 2: a tab in column 2");
    expect_refusal(".....\n", "line 1: the maze is 5 cells wide");
    expect_refusal("......\n......\n\n", "line 2: the maze ends after 2 rows");
    expect_refusal(WALL WALL "##@ ######\n" WALL WALL WALL, "line 3: the start is blocked");
    expect_refusal(WALL WALL WALL WALL WALL WALL, "line 6: the start is blocked");
    expect_refusal("start\n" ROOM, "line 9: the file is cut off before its 'end' line");
    expect_refusal("Dear diary\n", "line 1: there is no maze here");
    expect_refusal("", "line 1: there is no maze here");
    Text tall = {0};
    Text gapped = {0};
    Text wide = {0};
    for (int row = 0; row < 201; row++) {
        text_add(&tall, span_of("......\n"));
        text_add(&gapped, span_of(row % 200 == 0 ? HALL : "\n"));
        text_add(&wide, span_of("#"));
    }
    expect_refusal(tall.bytes, "line 201: the maze has too many rows");
    expect_refusal(gapped.bytes, "line 201: the maze has too many rows");
    expect_refusal(wide.bytes, "line 1: the maze is 201 cells wide");
    text_free(&tall);
    text_free(&gapped);
    text_free(&wide);
}

static void each_start_has_its_own_best_scores(void **state) {
    Rules left = rules_on(field_with((Cell){8, 7}, "<"));
    Rules right = rules_on(field_with((Cell){8, 7}, ">"));
    Rules open = rules_on(field_with((Cell){8, 7}, "."));
    RuleSet sets[] = {rule_set_of(&left), rule_set_of(&right), rule_set_of(&open)};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        assert_int_not_equal(rule_set_compare(&sets[i], &sets[(i + 1) % COUNT_OF(sets)]), 0);
    }
}

static void expect_replayed(const Replay *game, const char *part_of_file) {
    Text written = {0};
    Replay again = {0};
    Problem problem;
    assert_true(replay_text_write(game, &written, &problem));
    assert_contains(written.bytes, part_of_file);
    assert_true(replay_text_parse(text_span(&written), &again, &problem));
    assert_true(rules_equal(&again.rules, &game->rules) && replay_verify(&again, &problem));
    replay_free(&again);
    text_free(&written);
    assert_true(challenge_code_write(game, &written, &problem));
    assert_true(challenge_code_read(text_span(&written), &again, &problem));
    assert_true(rules_equal(&again.rules, &game->rules));
    replay_free(&again);
    text_free(&written);
}

static void a_released_start_keeps_its_replay_and_fingerprint(void **state) {
    Text file = sample_read("mazes/court.replay");
    Maze court = parse_sample("mazes/court.txt");
    Replay game = sample_replay("mazes/court.replay");
    assert_true(maze_equals(&game.rules.maze, &court));
    assert_int_equal(rule_set_of(&game.rules).maze_fingerprint, 1354616307U);
    expect_replayed(&game, file.bytes);
    replay_free(&game);
    text_free(&file);
}

static void every_mode_plays_and_replays_from_every_heading(void **state) {
    static const char *const ARROWS[] = {"^", ">", "v", "<"};
    SnakeModel *model = *state;
    for (int32_t trial = 0; trial < MODE_COUNT * 5; trial++) {
        Rules rules = rules_on(trial % 5 < 4 ? field_with((Cell){8, 7}, ARROWS[trial % 5])
                                             : parse_sample("mazes/court.txt"));
        rules.mode = (Mode)(trial / 5);
        rules.steering = (Steering)(trial % 2);
        Replay game = {0};
        snake_model_observe(model, replay_recorder(&game));
        snake_model_start(model, &rules, (uint32_t)trial);
        Direction heading = maze_start_heading(&rules.maze);
        Cell head = cell_step(cell_step(maze_start(&rules.maze), heading), heading);
        assert_true(cell_equals(serpent_head(&model->players[PLAYER_ONE]), head));
        assert_int_equal(model->players[PLAYER_ONE].turns.heading, heading);
        scenario_autoplay_until(model, 600);
        assert_true(model->players[PLAYER_ONE].eaten >= 5);
        expect_replayed(&game, "snake replay 2\n");
        snake_model_forget_observers(model);
        replay_free(&game);
    }
}

static void a_second_snake_starts_abreast_of_a_mazes_own_start(void **state) {
    SnakeModel *model = *state;
    Problem problem;
    Rules rules = rules_on(parse_sample("mazes/yard.nsnake"));
    rules.opponent = OPPONENT_PERSON;
    assert_true(rounds_check(&rules, &problem));
    snake_model_start(model, &rules, 1);
    assert_true(cell_equals(serpent_head(&model->players[PLAYER_ONE]), (Cell){9, 4}));
    assert_true(cell_equals(serpent_head(&model->players[PLAYER_TWO]), (Cell){9, 12}));
    assert_int_equal(model->players[PLAYER_TWO].turns.heading, DIRECTION_RIGHT);

    rules.maze = parse(WALL "#@       #\n" HALL WALL HALL WALL);
    assert_false(rounds_check(&rules, &problem));
    assert_contains(problem.text, "the second needs 5 clear cells in a line");
}

static void expect_room_named(const char *file, const char *name) {
    Maze room = parse(ROOM);
    Maze maze;
    Text read = {0};
    assert_true(maze_file_parse(span_of(file), &maze, &read, &(Problem){0}));
    assert_true(maze_equals(&maze, &room));
    assert_string_equal(text_string(&read), name);
    text_free(&read);
}

static void letters_are_walls_in_the_drawing_and_words_above_it(void **state) {
    expect_room_named("Box\nXoXx%*XoXo\nx        *\n" HALL HALL HALL HALL HALL "oooooooooo\n",
                      "Box");
    expect_room_named("xoxoxoxoxo\n" ROOM, "xoxoxoxoxo");
    expect_room_named("X\n" ROOM, "X");
}

static void a_line_of_numbers_is_no_name(void **state) {
    expect_room_named("8 10\n" ROOM, "");
    expect_room_named("8 8\nRoom 101\n" ROOM, "Room 101");
    expect_room_named("name = 42\n" ROOM, "42");
}

static void the_largest_maze_of_noise_has_a_code(void **state) {
    Maze maze = {MAX_SIDE, MAX_SIDE};
    Random random = random_start(1, 1);
    for (int32_t i = 0; i < MAX_SIDE * (MAX_SIDE - 1); i++) {
        if (random_between(&random, 0, 1) == 1) {
            maze_add_wall(&maze, (Cell){i % MAX_SIDE, i / MAX_SIDE});
        }
    }
    maze_set_start(&maze, (Cell){0, MAX_SIDE - 1}, DIRECTION_RIGHT);
    Text code = {0};
    Maze read;
    char name[MAZE_NAME_SIZE];
    maze_code_write(&maze, "Noise\n\x1b", &code);
    assert_in_range(code.length, 6700, 6800);
    assert_true(maze_code_read(text_span(&code), &read, name, &(Problem){0}));
    assert_true(maze_equals(&read, &maze));
    assert_string_equal(name, "Noise??");
    text_free(&code);
}

static void a_code_whose_start_is_a_wall_is_refused(void **state) {
    Maze maze = parse(ROOM);
    Text code = {0};
    char name[MAZE_NAME_SIZE];
    Problem problem;
    maze_set_start(&maze, (Cell){0, 0}, DIRECTION_RIGHT);
    maze_code_write(&maze, "", &code);
    assert_false(maze_code_read(text_span(&code), &maze, name, &problem));
    assert_string_equal(problem.text, "the start is blocked");
    text_free(&code);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_are_walls_in_the_drawing_and_words_above_it),
        cmocka_unit_test(a_line_of_numbers_is_no_name),
        cmocka_unit_test(the_largest_maze_of_noise_has_a_code),
        cmocka_unit_test(a_code_whose_start_is_a_wall_is_refused),
        cmocka_unit_test(a_maze_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_room_is_the_same_however_it_is_drawn),
        cmocka_unit_test(spaces_are_floor_whether_or_not_an_editor_trimmed_them),
        cmocka_unit_test(a_name_may_stand_above),
        cmocka_unit_test(an_arrow_gives_the_heading_and_a_letter_takes_the_longest_way),
        cmocka_unit_test(no_mark_faces_a_near_wall),
        cmocka_unit_test(a_blocked_start_moves_to_a_long_run_of_the_largest_area),
        cmocka_unit_test(a_file_of_the_first_release_keeps_its_start_however_short),
        cmocka_unit_test(a_start_too_short_for_the_snake_says_what_fits),
        cmocka_unit_test(levels_of_other_games_load_as_they_are),
        cmocka_unit_test(a_warp_is_not_taken_for_a_start),
        cmocka_unit_test(a_bad_maze_gets_its_line_and_cause),
        cmocka_unit_test(each_start_has_its_own_best_scores),
        cmocka_unit_test(a_released_start_keeps_its_replay_and_fingerprint),
        MODEL_TEST(a_second_snake_starts_abreast_of_a_mazes_own_start),
        MODEL_TEST(every_mode_plays_and_replays_from_every_heading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
