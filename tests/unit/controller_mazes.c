/* The folder of the player's own mazes, and files that are dropped or picked. */
#include "support/check.h"
#include "support/player.h"
#include "support/sample.h"

#define HALL "#        #\n"
#define ROOM(mark) "##########\n" HALL HALL HALL "#   " mark "    #\n" HALL HALL "##########\n"

static void open_file(Player *player, const char *name, const char *contents) {
    snake_open_file(player->snake, name, span_of(contents));
    player_look(player);
}

static const char *maze_row(const Player *player) {
    return player_panel(player)->items[player_find(player, "Maze")].value;
}

static void expect_step(Player *player, int32_t step, const char *label) {
    player_step(player, "Maze", step);
    assert_string_equal(maze_row(player), label);
    assert_true(maze_equals(&player_panel(player)->preview, &player->model->rules.maze));
}

static void the_folders_mazes_follow_the_built_in_ones_by_name(void **state) {
    Player *player = *state;
    fake_put(player->host, "mazes/b.txt", span_of("name = Snug %s\x1b\n" ROOM("<")));
    fake_put(player->host, "mazes/a pond.txt", span_of(ROOM(">")));
    fake_put(player->host, "mazes/.hidden", span_of(ROOM(">")));
    fake_put(player->host, "mazes/b.txt~", span_of(ROOM(">")));
    player_start(player, "maze=hedges");
    player_open_options(player, "Board");
    expect_step(player, 1, "a pond");
    assert_int_equal(player_heading(player), DIRECTION_RIGHT);
    expect_step(player, 1, "Snug %s?");
    assert_int_equal(player_heading(player), DIRECTION_LEFT);
    expect_step(player, 1, "None");
    expect_step(player, -1, "Snug %s?");
    player_start(player, "");
    assert_int_equal(player_heading(player), DIRECTION_LEFT);
    player_open_options(player, "Board");
    expect_step(player, -1, "a pond");
    expect_step(player, -1, "Hedges");
    assert_int_equal(player->host->warning_count, 0);
}

static void a_file_from_elsewhere_keeps_its_place_and_a_bad_one_is_passed_over(void **state) {
    Player *player = *state;
    fake_put(player->host, "settings.ini", span_of("maze = far.txt\n"));
    fake_put(player->host, "far.txt", span_of(ROOM("<")));
    fake_put(player->host, "mazes/bad.txt", span_of(ROOM("?")));
    fake_put(player->host, "mazes/good.txt", span_of(ROOM(">")));
    player_start(player, "");
    player_open_options(player, "Board");
    expect_step(player, 1, "good");
    assert_contains(player_notice(player), "mazes/bad.txt: line 5: unknown character '?'");
    assert_string_equal(fake_file(player->host, "mazes/bad.txt"), ROOM("?"));
    expect_step(player, -1, "far");
    assert_int_equal(player_heading(player), DIRECTION_LEFT);
    assert_string_equal(fake_file(player->host, "settings.ini"), "maze = far.txt\n");
}

static void a_long_name_is_cut_between_characters(void **state) {
    Player *player = *state;
    player_start(player, "");
    open_file(player, "room.txt", "name = Aéééééééééééééééééééé\n" ROOM(">"));
    player_open_options(player, "Board");
    assert_string_equal(maze_row(player), "Aééééééééééééééé");
}

static void an_opened_maze_never_replaces_another(void **state) {
    Player *player = *state;
    fake_put(player->host, "mazes/room-2.txt", span_of("half drawn"));
    player_start(player, "");
    open_file(player, "room.txt", ROOM(">"));
    open_file(player, "room.txt", ROOM("<"));
    assert_int_equal(player_heading(player), DIRECTION_LEFT);
    assert_string_equal(fake_file(player->host, "mazes/room-3.txt"), ROOM("<"));
    open_file(player, "room.txt", "; the first again\n" ROOM(">"));
    assert_int_equal(player_heading(player), DIRECTION_RIGHT);
    assert_string_equal(fake_file(player->host, "mazes/room.txt"), ROOM(">"));
    assert_string_equal(fake_file(player->host, "mazes/room-2.txt"), "half drawn");
    assert_int_equal(fake_count(player->host, "mazes/"), 3);
    assert_int_equal(player->host->unlocked_changes, 0);
}

static void any_name_is_stored_as_text_in_the_folder(void **state) {
    static const char *const NAMES[][2] = {{"../../up.txt", "mazes/up.txt"},
                                           {"a\nspeed = 1\xff", "mazes/a?speed = 1?"},
                                           {"rooms", "mazes/rooms"},
                                           {"\" ; x ", "mazes/\" ; x "},
                                           {"x.txt.part-123456", "mazes/x.txt"},
                                           {"..", "mazes/maze.txt"},
                                           {"", "mazes/maze.txt"}};
    Player *player = *state;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        player_start(player, "maze=none");
        open_file(player, NAMES[i][0], ROOM("<"));
        assert_non_null(fake_file(player->host, NAMES[i][1]));
        player_start(player, "");
        assert_int_equal(player_heading(player), DIRECTION_LEFT);
    }
    assert_int_equal(player->host->warning_count, 0);
}

static void the_game_that_a_maze_interrupts_can_be_taken_up_again(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_catch(player, 1);
    open_file(player, "room.txt", ROOM("<"));
    assert_true(player_is_on(player, "ready") && player->model->rules.maze.width == 10);
    assert_int_equal(fake_count(player->host, "unfinished/"), 1);
    assert_int_equal(fake_count_scores(player->host), 1);
}

static void a_game_on_a_marked_maze_resumes_without_its_file(void **state) {
    Player *player = *state;
    player_start(player, "");
    open_file(player, "room.txt", ROOM("<"));
    player_catch(player, 1);
    player_press(player, "Space");
    Replay before = *player_recording(player);
    fake_put(player->host, "mazes/room.txt", span_of(ROOM(">")));
    player_start(player, "");
    assert_true(rules_equal(&player->model->rules, &before.rules));
    assert_int_equal(player->model->frame, before.outcome.frames);
}

static void a_maze_that_cannot_be_read_or_stored_only_pauses_and_says_why(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_catch(player, 1);
    open_file(player, "slip.txt", ROOM("?"));
    assert_contains(player_notice(player), "Cannot open slip.txt: line 5");
    player->host->is_read_only = true;
    open_file(player, "room.txt", ROOM("<"));
    assert_contains(player_notice(player), "No space left on device");
    assert_true(player_is_on(player, "ready") && player->model->players[PLAYER_ONE].eaten == 1);
    assert_null(fake_file(player->host, "settings.ini"));
}

static void a_replay_is_known_by_what_it_holds(void **state) {
    Player *player = *state;
    Text replay = sample_read("mazes/court.replay");
    Text saved = sample_resave(replay.bytes, 1);
    player_start(player, "");
    snake_open_file(player->snake, "maze.txt", text_span(&saved));
    player_wait(player, 1);
    assert_int_equal(player_shown_model(player)->rules.maze.width, 18);
    assert_true(player_shown_model(player)->frame > 0);
    open_file(player, "room.replay", ROOM("<"));
    assert_true(player_is_on(player, "ready") && player_shown_model(player) == player->model);
    text_free(&replay);
    text_free(&saved);
}

static void a_bad_file_is_still_named_when_a_good_one_of_the_same_drop_opens(void **state) {
    Player *player = *state;
    player_start(player, "");
    open_file(player, "earlier.txt", ROOM("?"));
    player->host->holds_jobs = true;
    snake_open_file(player->snake, "bad.txt", span_of(ROOM("?")));
    snake_open_file(player->snake, "bad.replay", span_of("snake replay 99\n"));
    snake_open_file(player->snake, "good.txt", span_of(ROOM("<")));
    while (fake_run_job(player->host)) {
        snake_tick(player->snake, player->now);
        player_look(player);
    }
    assert_int_equal(player_heading(player), DIRECTION_LEFT);
    assert_contains(player_notice(player), "Cannot open bad.txt: line 5");
    assert_contains(player_notice(player), "Cannot show the replay: bad.replay: ");
    assert_null(strstr(player_notice(player), "earlier.txt"));
}

static void home_and_end_reach_the_first_maze_and_the_last_that_can_be_read(void **state) {
    Player *player = *state;
    fake_put(player->host, "mazes/good.txt", span_of(ROOM(">")));
    fake_put(player->host, "mazes/torn.txt", span_of(ROOM("?")));
    player_start(player, "maze=rooms");
    player_open_options(player, "Board");
    player_focus(player, "Maze");
    player_press(player, "End");
    assert_string_equal(maze_row(player), "good");
    player_press(player, "Home");
    assert_string_equal(maze_row(player), "None");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_folders_mazes_follow_the_built_in_ones_by_name),
        PLAYER_TEST(a_file_from_elsewhere_keeps_its_place_and_a_bad_one_is_passed_over),
        PLAYER_TEST(a_long_name_is_cut_between_characters),
        PLAYER_TEST(an_opened_maze_never_replaces_another),
        PLAYER_TEST(any_name_is_stored_as_text_in_the_folder),
        PLAYER_TEST(the_game_that_a_maze_interrupts_can_be_taken_up_again),
        PLAYER_TEST(a_game_on_a_marked_maze_resumes_without_its_file),
        PLAYER_TEST(a_maze_that_cannot_be_read_or_stored_only_pauses_and_says_why),
        PLAYER_TEST(a_replay_is_known_by_what_it_holds),
        PLAYER_TEST(a_bad_file_is_still_named_when_a_good_one_of_the_same_drop_opens),
        PLAYER_TEST(home_and_end_reach_the_first_maze_and_the_last_that_can_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
