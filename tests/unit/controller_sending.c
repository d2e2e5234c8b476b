/* Mazes, answers and best scores on their way from one player to another. */
#include "formats/maze/code.h"
#include "formats/maze/file.h"
#include "support/check.h"
#include "support/player.h"

#define DEN "#.........\n..........\n..........\n..........\n..........\n..........\n.>........\n"

static Maze maze_of(const char *file) {
    Maze maze;
    assert_true(maze_file_parse(span_of(file), &maze, NULL, &(Problem){0}));
    return maze;
}

static void open_text(Player *player, const char *text) {
    snake_open_challenge(player->snake, span_of(text));
    player_wait(player, 0);
}

static void receive(Player *player, const char *file, const char *name) {
    Maze maze = maze_of(file);
    Text line = {0};
    maze_line_write(&maze, name, "https://example.org/", NULL, &line);
    open_text(player, line.bytes);
    text_free(&line);
}

static void assert_plays_in(const Player *player, const char *file) {
    Maze maze = maze_of(file);
    assert_string_equal(player_screen(player), "ready");
    assert_true(maze_equals(&player->model->rules.maze, &maze));
}

static void finish_and_copy(Player *player, int32_t flies) {
    player_finish_game(player, flies);
    player_choose_for_game(player, "Copy a challenge");
}

static void a_maze_is_shown_over_the_game_and_playing_it_changes_no_setting(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_catch(player, 2);
    int32_t frame = player->model->frame;
    for (int link = 0; link < 20; link++) {
        receive(player, DEN, "Den");
    }
    assert_shows(player, "Den");
    player_choose(player, "Back");
    assert_contains(player_read_screen(player), "Paused");
    assert_int_equal(player->model->frame, frame);

    receive(player, DEN, "Den");
    player_choose(player, "Play it");
    assert_plays_in(player, DEN);
    assert_string_equal(player_game_name(player), "Classic, Den");
    assert_null(fake_file(player->host, "settings.ini"));
    assert_int_equal(fake_count(player->host, "mazes/"), 0);
    player_press(player, "Escape");
    player_choose_in_records(player, "Unfinished games");
    assert_shows(player, "Classic");
}

static void a_kept_maze_has_its_start_and_its_name_whatever_they_are(void **state) {
    static const char *const MAZES[] = {
        DEN, "......\n......\n......\n...#..\n......\n......\n......\n",
        "######\n#    #\n# @  #\n#    #\n#    #\n######\n",
        "########\n########\n#...>..#\n########\n########\n########\n"};
    static const char *const NAMES[] = {"../../settings.ini", "%s%n <b>; #", "庭 = 8: 10",
                                        "######"};
    Player *player = *state;
    for (size_t i = 0; i < sizeof MAZES / sizeof *MAZES; i++) {
        player_start_afresh(player, "");
        receive(player, MAZES[i], NAMES[i]);
        player_choose(player, "Keep it");
        player_start(player, "");
        assert_plays_in(player, MAZES[i]);
        assert_contains(player_game_name(player), NAMES[i]);
        assert_int_equal(fake_count(player->host, "mazes/"), 1);
    }
}

static void a_copy_is_edited_with_the_mazes_walls(void **state) {
    Player *player = *state;
    player_start(player, "");
    receive(player, DEN, "Den");
    player_choose(player, "Edit a copy");
    player_choose(player, "Try");
    Maze maze = maze_of(DEN);
    assert_true(maze_equals(&player_shown_model(player)->rules.maze, &maze));
}

static void a_second_link_closes_a_trial_of_the_first(void **state) {
    Player *player = *state;
    player_start(player, "");
    receive(player, DEN, "Den");
    player_choose(player, "Edit a copy");
    player_choose(player, "Try");
    receive(player, DEN, "Den");
    player_press(player, "Escape");
    assert_string_equal(player_screen(player), "ready");
    assert_ptr_equal(player_shown_model(player), player->model);
}

static void a_link_closes_a_replay_because_a_trial_would_take_its_place(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 1);
    player_choose_for_game(player, "Watch the replay");
    receive(player, DEN, "Den");
    assert_ptr_equal(player_shown_model(player), player->model);
    player_press(player, "Escape");
    assert_string_equal(player_screen(player), "replay menu");
}

static void the_maze_in_a_challenge_has_its_name_and_can_be_kept(void **state) {
    Player *player = *state;
    Player *friend = player_new();
    player_start(friend, "site=https://example.org/snake/");
    snake_open_file(friend->snake, "den.txt", span_of("name = Fox den\n" DEN));
    finish_and_copy(friend, 1);
    assert_contains(friend->host->clipboard, "beat it? https://example.org/snake/#Snk2");
    player_start_with_challenge(player, "", friend->host->clipboard);
    assert_contains(player_read_screen(player), "Classic, Fox den");
    player_choose(player, "Its maze");
    player_choose(player, "Keep it");
    assert_plays_in(player, DEN);
    assert_contains(fake_file(player->host, "mazes/Fox den.txt"), "name = Fox den\n");
    player_free(friend);
}

static void a_losing_answer_tells_the_first_player_that_they_won(void **state) {
    Player *player = *state;
    Player *friend = player_new();
    player->host->is_browser = true;
    player_start(player, "seed=1");
    finish_and_copy(player, 6);
    assert_contains(player->host->clipboard, "/#Snk1");
    player_start_with_challenge(friend, "", player->host->clipboard);
    player_finish_game(friend, 0);
    assert_shows(friend, "Your friend won by 6");
    player_choose_for_game(friend, "Copy a challenge");
    assert_contains(friend->host->clipboard,
                    "I scored 0 against your 6 in Snake (Classic). You won! ");

    const char *decision = "You won!. You: 6  ·  Your friend: 0";
    open_text(player, friend->host->clipboard);
    assert_contains(player_read_screen(player), decision);
    player_start(player, "reload");
    assert_contains(player_read_screen(player), decision);
    player_catch(player, 1);
    player_press(player, "Space");
    player_start(player, "");
    assert_int_equal(player_setup_of_game(player).answer.score, 6);
    player_free(friend);
}

static void a_winning_answer_is_a_new_challenge(void **state) {
    Player *player = *state;
    Player *friend = player_new();
    player_start(player, "seed=1");
    finish_and_copy(player, 1);
    player_start_with_challenge(friend, "", player->host->clipboard);
    finish_and_copy(friend, 4);
    assert_contains(friend->host->clipboard,
                    "4 against your 1 in Snake (Classic). Can you beat it?");
    open_text(player, friend->host->clipboard);
    assert_contains(player_read_screen(player), "Your friend won. You: 1  ·  Your friend: 4");
    player_free(friend);
}

static void an_earlier_best_score_is_sent_and_pasted_from_the_menu(void **state) {
    Player *player = *state;
    player->host->is_browser = true;
    player_start(player, "seed=1 mode=stones");
    player_finish_game(player, 1);
    player_start(player, "seed=1");
    player_finish_game(player, 2);
    player_start(player, "seed=2");
    player_finish_game(player, 4);
    player_press(player, "Escape");
    player_choose_in_records(player, "Best scores");
    player_choose(player, "Send");
    player_choose(player, "#2   2");
    assert_shows(player, "Copied");
    assert_string_equal(player_focused(player), "#2   2");
    assert_contains(player->host->clipboard, "I scored 2 in Snake (Classic). Can you beat it?");
    player_press(player, "Escape Escape");
    player_choose(player, "Paste a link");
    assert_contains(player_read_screen(player), "A challenge!. Score to beat: 2");
    assert_int_equal(player->model->seed, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_maze_is_shown_over_the_game_and_playing_it_changes_no_setting),
        PLAYER_TEST(a_kept_maze_has_its_start_and_its_name_whatever_they_are),
        PLAYER_TEST(a_copy_is_edited_with_the_mazes_walls),
        PLAYER_TEST(a_second_link_closes_a_trial_of_the_first),
        PLAYER_TEST(a_link_closes_a_replay_because_a_trial_would_take_its_place),
        PLAYER_TEST(the_maze_in_a_challenge_has_its_name_and_can_be_kept),
        PLAYER_TEST(a_losing_answer_tells_the_first_player_that_they_won),
        PLAYER_TEST(a_winning_answer_is_a_new_challenge),
        PLAYER_TEST(an_earlier_best_score_is_sent_and_pasted_from_the_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
