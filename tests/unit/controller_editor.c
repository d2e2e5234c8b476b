/* The maze editor, as a player uses it. */
#include "support/check.h"
#include "support/player.h"
#include "view/editor/editor_layout.h"

#include <string.h>

#define HALL "#........#\n"
#define ROOM(mark) "##########\n" HALL HALL "#." mark "......#\n" HALL "##########\n"

static void open_editor(Player *player) {
    player_press(player, "G");
    player_choose(player, "Draw a maze");
    player_look(player);
}

static void start_editing(Player *player, const char *flags) {
    player_start(player, flags);
    open_editor(player);
}

static const Draft *draft_of(const Player *player) {
    return &player_panel(player)->drawing.drawing->draft;
}

/* A place in the drawing's box, as shares of its width and height. */
static Point place(Player *player, double across, double down) {
    player_look(player);
    Box room = editor_layout_room(player_panel_layout(player));
    return (Point){room.x + across * room.width, room.y + down * room.height};
}

static void drag(Player *player, Point from, Point to, int32_t finger) {
    player_point(player, POINTER_DOWN, from, finger);
    player_point(player, POINTER_MOVE, to, finger);
    player_point(player, POINTER_UP, to, finger);
}

static void type_name(Player *player, const char *button, const char *name) {
    player_choose(player, button);
    assert_true(snake_is_typing(player->snake));
    snake_type_text(player->snake, span_of(name));
    player_press(player, "Enter");
    assert_false(snake_is_typing(player->snake));
}

static void a_drag_draws_and_the_draft_survives_a_kill(void **state) {
    Player *player = *state;
    start_editing(player, "");
    drag(player, place(player, 0.3, 0.5), place(player, 0.3, -1), THUMB);
    drag(player, place(player, 0.3, 0.5), place(player, 0.3, 2), MOUSE);
    assert_int_equal(draft_of(player)->maze.wall_count, 18);
    assert_shows(player, "cannot reach");
    drag(player, place(player, 0.3, 0.5), place(player, 0.51, 0.5), MOUSE);
    type_name(player, "Name", "Пруд");
    Draft drawn = *draft_of(player);
    start_editing(player, "");
    assert_true(maze_equals(&draft_of(player)->maze, &drawn.maze));
    assert_string_equal(draft_of(player)->name, "Пруд");
}

static void a_second_finger_is_not_joined_to_the_first(void **state) {
    Player *player = *state;
    start_editing(player, "");
    player_point(player, POINTER_DOWN, place(player, 0.2, 0.5), THUMB);
    player_point(player, POINTER_DOWN, place(player, 0.8, 0.5), OTHER_THUMB);
    player_point(player, POINTER_UP, place(player, 0.2, 0.5), THUMB);
    player_point(player, POINTER_UP, place(player, 0.8, 0.5), OTHER_THUMB);
    assert_int_equal(draft_of(player)->maze.wall_count, 2);
}

static void a_pad_draws_and_reaches_the_tools(void **state) {
    static const PadButton LINE[] = {PAD_CONFIRM, PAD_LEFT, PAD_LEFT, PAD_BACK, PAD_UP};
    Player *player = *state;
    start_editing(player, "");
    for (size_t i = 0; i < sizeof LINE / sizeof *LINE; i++) {
        snake_press_pad(player->snake, 0, LINE[i]);
    }
    assert_int_equal(draft_of(player)->maze.wall_count, 3);
    assert_true(maze_is_wall(&draft_of(player)->maze, (Cell){10, 9}));
    for (int push = 0; push < 9; push++) {
        snake_press_pad(player->snake, 0, PAD_UP);
    }
    assert_string_equal(player_focused(player), "Wall");
}

static void a_screen_reader_hears_each_cell(void **state) {
    Player *player = *state;
    player->host->is_browser = true;
    start_editing(player, "");
    player->host->listens_for = "Wall, column 12, row 10";
    player_press(player, "Left Enter");
    player_wait(player, 0.1);
    assert_null(player->host->listens_for);
}

static void a_start_that_will_not_do_is_explained_and_cannot_be_saved(void **state) {
    Player *player = *state;
    start_editing(player, "");
    player_press(player, "Down Down Down Down Enter");
    assert_shows(player, "needs 6 free cells");
    player_press(player, "Down Down Down Down Enter");
    assert_shows(player, "starts in a wall");
    player_choose(player, "Save");
    player_choose(player, "Try");
    assert_true(player_is_on(player, "editor"));
    assert_int_equal(fake_count(player->host, "mazes/"), 0);
    start_editing(player, "");
    assert_shows(player, "starts in a wall");
}

static void the_largest_maze_is_drawn_cell_by_cell_on_the_smallest_phone(void **state) {
    Player *player = *state;
    start_editing(player, "");
    player_resize(player, (Viewport){320, 568, 1, true});
    player_choose(player, "Size");
    player_press(player, "End Down End Escape");
    for (int zoom = 0; zoom < 4; zoom++) {
        player_click(player, "Zoom +");
    }
    player_click(player, "Move");
    for (int pull = 0; pull < 20; pull++) {
        drag(player, place(player, 0.9, 0.9), place(player, 0.1, 0.1), THUMB);
    }
    player_click(player, "Wall");
    player_tap(player, place(player, 0.96, 0.96), THUMB);
    assert_int_equal(draft_of(player)->maze.wall_count, 1);
    assert_true(maze_is_wall(&draft_of(player)->maze, (Cell){199, 199}));
}

static void a_name_is_text_and_no_letter_is_a_shortcut(void **state) {
    Player *player = *state;
    start_editing(player, "");
    player_choose(player, "Name");
    player_press(player, "M S Space");
    snake_type_text(player->snake, span_of("../%s\n迷路迷路迷路迷路迷路"));
    assert_shows(player, "as long as a name can be");
    player_press(player, "Backspace Enter");
    assert_string_equal(draft_of(player)->name, "../%s迷路迷路迷路迷路");
    assert_false(player_bar(player).is_muted);
    player_choose(player, "Save");
    assert_non_null(strstr(fake_file(player->host, "mazes/%s迷路迷路迷路迷路.txt"),
                           "name = ../%s迷路迷路迷路迷路\n......"));
}

static void a_trial_comes_back_and_leaves_the_game_and_the_files_alone(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_catch(player, 1);
    player_press(player, "Space");
    int32_t frame = player->model->frame;
    open_editor(player);
    player_press(player, "Enter Enter");
    size_t used = fake_used(player->host);
    player_choose(player, "Try");
    assert_int_equal(player_shown_model(player)->rules.maze.wall_count, 1);
    player_press(player, "R");
    player_wait(player, 2);
    assert_true(player_shown_model(player)->frame > 0);
    player_wait(player, 10);
    assert_true(player_is_on(player, "editor"));
    player_choose(player, "Try");
    player_press(player, "Left Escape");
    assert_true(player_is_on(player, "editor"));
    assert_int_equal(fake_used(player->host), used);
    player_press(player, "Escape Escape");
    assert_ptr_equal(player_shown_model(player), player->model);
    assert_int_equal(player->model->frame, frame);
}

static void saving_again_replaces_the_file_and_a_new_maze_gets_its_own(void **state) {
    Player *player = *state;
    start_editing(player, "");
    player->host->holds_jobs = true;
    player_choose(player, "Save");
    player_tap(player, place(player, 0.3, 0.5), THUMB);
    player_choose(player, "Save");
    player_choose(player, "Mazes");
    player_choose(player, "New maze");
    player_choose(player, "Save");
    fake_run_jobs(player->host);
    assert_int_equal(fake_count(player->host, "mazes/"), 2);
    assert_non_null(strchr(fake_file(player->host, "mazes/My maze.txt"), '#'));
    assert_null(strchr(fake_file(player->host, "mazes/My maze 2.txt"), '#'));
    assert_int_equal(player->host->unlocked_changes, 0);
}

static void a_save_that_fails_is_reported_and_tried_again(void **state) {
    Player *player = *state;
    start_editing(player, "");
    player->host->is_read_only = true;
    player_choose(player, "Save");
    player_wait(player, 0.1);
    assert_non_null(strstr(player_notice(player), "Cannot save your maze"));
    player->host->is_read_only = false;
    snake_set_attention(player->snake, true);
    assert_non_null(fake_file(player->host, "mazes/My maze.txt"));
}

static void a_maze_is_renamed_deleted_and_restored_with_its_comments_and_score(void **state) {
    Player *player = *state;
    fake_put(player->host, "mazes/a.txt", span_of("; by Ada\nname: Old\n" ROOM(">")));
    start_editing(player, "");
    player_choose(player, "Mazes");
    player_choose(player, "Play");
    player_finish_game(player, 1);
    open_editor(player);
    player_choose(player, "Mazes");
    type_name(player, "Rename", "New");
    assert_string_equal(fake_file(player->host, "mazes/a.txt"), "name = New\n; by Ada\n" ROOM(">"));
    player_choose(player, "Delete");
    assert_int_equal(fake_count(player->host, "mazes/"), 0);
    assert_int_equal(fake_count_scores(player->host), 1);
    assert_null(strstr(fake_file(player->host, "settings.ini"), "a.txt"));
    player_choose(player, "Undo the deletion");
    assert_string_equal(fake_file(player->host, "mazes/a.txt"), "name = New\n; by Ada\n" ROOM(">"));
    player_choose(player, "Play");
    assert_true(player_best(player) > 0);
}

static void the_games_own_board_can_be_the_starting_point(void **state) {
    Player *player = *state;
    start_editing(player, "garden=4");
    player_choose(player, "Mazes");
    assert_shows(player, "This game's board");
    player_choose(player, "Edit a copy");
    assert_true(maze_equals(&draft_of(player)->maze, &player->model->rules.maze));
}

static void a_changed_file_that_is_opened_again_replaces_its_entry(void **state) {
    Player *player = *state;
    player_start(player, "");
    snake_open_file(player->snake, "a.txt", span_of("name = Pond\n" ROOM(">")));
    snake_open_file(player->snake, "a.txt", span_of("name = Pond\n" ROOM(">") HALL));
    assert_int_equal(player->model->rules.maze.height, 7);
    assert_string_equal(fake_file(player->host, "mazes/a.txt"), "name = Pond\n" ROOM(">") HALL);
    assert_string_equal(fake_file(player->host, "mazes/a.txt~"), "name = Pond\n" ROOM(">"));
    assert_int_equal(fake_count(player->host, "mazes/"), 2);
}

static void a_friends_maze_with_the_name_of_mine_is_numbered_and_kept_once(void **state) {
    Player *player = *state;
    start_editing(player, "");
    player_press(player, "Enter");
    player_choose(player, "Share");
    assert_shows(player, "Copied");
    player_choose(player, "Undo");
    player_choose(player, "Save");
    for (int time = 0; time < 2; time++) {
        snake_open_challenge(player->snake, span_of(player->host->clipboard));
        player_choose(player, "Keep it");
    }
    assert_non_null(strstr(fake_file(player->host, "mazes/My maze 2.txt"), "name = My maze 2\n"));
    assert_int_equal(fake_count(player->host, "mazes/"), 2);
}

static void draw_and_save(Player *player, double across) {
    player_tap(player, place(player, across, 0.5), THUMB);
    player_choose(player, "Save");
}

static void choose_on_shelf(Player *player, const char *button) {
    player_choose(player, "Mazes");
    player_choose(player, button);
}

static void assert_walls(Player *player, const char *file, int count) {
    const char *text = fake_file(player->host, file);
    assert_non_null(text);
    for (; *text != '\0'; text++) {
        count -= *text == '#';
    }
    assert_int_equal(count, 0);
}

static void a_new_name_makes_a_new_maze(void **state) {
    Player *player = *state;
    start_editing(player, "");
    type_name(player, "Name", "Pond");
    draw_and_save(player, 0.3);
    start_editing(player, "");
    type_name(player, "Name", "Castle");
    draw_and_save(player, 0.4);
    type_name(player, "Name", "Castle");
    draw_and_save(player, 0.7);
    assert_walls(player, "mazes/Pond.txt", 1);
    assert_walls(player, "mazes/Castle.txt", 3);
    assert_int_equal(fake_count(player->host, "mazes/"), 2);
}

static void a_file_never_replaces_a_maze_with_the_default_name(void **state) {
    Player *player = *state;
    start_editing(player, "");
    draw_and_save(player, 0.3);
    choose_on_shelf(player, "New maze");
    draw_and_save(player, 0.4);
    snake_open_file(player->snake, "My maze.txt", span_of("name = My maze\n" ROOM(">")));
    snake_open_file(player->snake, "My maze 2.txt", span_of("name = My maze 2\n" ROOM(">")));
    assert_walls(player, "mazes/My maze.txt", 1);
    assert_walls(player, "mazes/My maze 2.txt", 1);
    assert_string_equal(fake_file(player->host, "mazes/My maze-2.txt"),
                        "name = My maze\n" ROOM(">"));
}

static void a_changed_drawing_is_shelved_before_another_is_opened(void **state) {
    Player *player = *state;
    start_editing(player, "");
    player_tap(player, place(player, 0.3, 0.5), THUMB);
    player_choose(player, "Share");
    choose_on_shelf(player, "New maze");
    assert_walls(player, "mazes/My maze.txt", 1);
    choose_on_shelf(player, "Edit");
    player_tap(player, place(player, 0.4, 0.5), THUMB);
    choose_on_shelf(player, "Edit");
    assert_int_equal(draft_of(player)->maze.wall_count, 1);
    assert_walls(player, "mazes/My maze.txt", 1);
    assert_walls(player, "mazes/My maze 2.txt", 2);
    player_tap(player, place(player, 0.7, 0.5), THUMB);
    Text link = {0};
    text_add(&link, span_of(player->host->clipboard));
    player_start(player, "");
    snake_open_challenge(player->snake, text_span(&link));
    text_free(&link);
    player_choose(player, "Edit a copy");
    assert_walls(player, "mazes/My maze 3.txt", 2);
    assert_int_equal(fake_count(player->host, "mazes/"), 3);
}

static void a_blank_built_in_invalid_or_deleted_drawing_is_not_shelved(void **state) {
    Player *player = *state;
    start_editing(player, "");
    choose_on_shelf(player, "Edit a copy");
    choose_on_shelf(player, "New maze");
    draw_and_save(player, 0.3);
    choose_on_shelf(player, "Delete");
    player_choose(player, "New maze");
    player_press(player, "Down Down Down Down Enter");
    assert_shows(player, "needs 6 free cells");
    choose_on_shelf(player, "New maze");
    assert_int_equal(fake_count(player->host, "mazes/"), 0);
}

static void a_drawing_that_undo_brings_back_overwrites_no_other_maze(void **state) {
    Player *player = *state;
    start_editing(player, "");
    player_choose(player, "Save");
    choose_on_shelf(player, "New maze");
    choose_on_shelf(player, "Delete");
    player_choose(player, "Back");
    draw_and_save(player, 0.3);
    player_choose(player, "Undo");
    player_choose(player, "Undo");
    player_choose(player, "Save");
    assert_walls(player, "mazes/My maze.txt", 1);
    assert_walls(player, "mazes/My maze 2.txt", 0);
}

static void options_do_not_offer_a_deleted_maze(void **state) {
    Player *player = *state;
    player_start(player, "");
    snake_open_file(player->snake, "a.txt", span_of(ROOM(">")));
    start_editing(player, "");
    choose_on_shelf(player, "Delete");
    player_press(player, "Escape Escape Escape");
    player_open_options(player, "Board");
    player_step(player, "Maze", -1);
    assert_contains(fake_file(player->host, "settings.ini"), "hedges");
}

static void a_restored_maze_leaves_its_file_to_a_maze_that_took_it(void **state) {
    Player *player = *state;
    start_editing(player, "");
    draw_and_save(player, 0.3);
    choose_on_shelf(player, "Delete");
    player_choose(player, "Back");
    draw_and_save(player, 0.4);
    choose_on_shelf(player, "Undo the deletion");
    assert_walls(player, "mazes/My maze.txt", 2);
    assert_int_equal(fake_count(player->host, "mazes/"), 2);
}

static void keeping_a_maze_that_the_folder_has_only_chooses_it(void **state) {
    Player *player = *state;
    fake_put(player->host, "mazes/a.txt", span_of("name = Pond\n" ROOM(">")));
    start_editing(player, "");
    choose_on_shelf(player, "Edit");
    player_choose(player, "Share");
    snake_open_challenge(player->snake, span_of(player->host->clipboard));
    player_choose(player, "Keep it");
    assert_int_equal(fake_count(player->host, "mazes/"), 1);
    assert_int_equal(player->model->rules.maze.height, 6);
    assert_contains(fake_file(player->host, "settings.ini"), "a.txt");
}

static void a_damaged_draft_is_set_aside_and_a_newer_one_is_left_alone(void **state) {
    Player *player = *state;
    fake_put(player->host, "draft.txt", span_of("snake draft 1\nrow ......\nend\n"));
    start_editing(player, "");
    assert_int_equal(fake_count(player->host, "draft.txt."), 1);
    fake_put(player->host, "draft.txt", span_of("snake draft 2\n"));
    player_press(player, "Enter");
    assert_string_equal(fake_file(player->host, "draft.txt"), "snake draft 2\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_drag_draws_and_the_draft_survives_a_kill),
        PLAYER_TEST(a_second_finger_is_not_joined_to_the_first),
        PLAYER_TEST(a_pad_draws_and_reaches_the_tools),
        PLAYER_TEST(a_screen_reader_hears_each_cell),
        PLAYER_TEST(a_start_that_will_not_do_is_explained_and_cannot_be_saved),
        PLAYER_TEST(the_largest_maze_is_drawn_cell_by_cell_on_the_smallest_phone),
        PLAYER_TEST(a_name_is_text_and_no_letter_is_a_shortcut),
        PLAYER_TEST(a_trial_comes_back_and_leaves_the_game_and_the_files_alone),
        PLAYER_TEST(saving_again_replaces_the_file_and_a_new_maze_gets_its_own),
        PLAYER_TEST(a_save_that_fails_is_reported_and_tried_again),
        PLAYER_TEST(a_maze_is_renamed_deleted_and_restored_with_its_comments_and_score),
        PLAYER_TEST(the_games_own_board_can_be_the_starting_point),
        PLAYER_TEST(a_changed_file_that_is_opened_again_replaces_its_entry),
        PLAYER_TEST(a_friends_maze_with_the_name_of_mine_is_numbered_and_kept_once),
        PLAYER_TEST(a_new_name_makes_a_new_maze),
        PLAYER_TEST(a_file_never_replaces_a_maze_with_the_default_name),
        PLAYER_TEST(a_changed_drawing_is_shelved_before_another_is_opened),
        PLAYER_TEST(a_blank_built_in_invalid_or_deleted_drawing_is_not_shelved),
        PLAYER_TEST(a_drawing_that_undo_brings_back_overwrites_no_other_maze),
        PLAYER_TEST(options_do_not_offer_a_deleted_maze),
        PLAYER_TEST(a_restored_maze_leaves_its_file_to_a_maze_that_took_it),
        PLAYER_TEST(keeping_a_maze_that_the_folder_has_only_chooses_it),
        PLAYER_TEST(a_damaged_draft_is_set_aside_and_a_newer_one_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
