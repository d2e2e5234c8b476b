/* Two players, and a rival. */
#include "support/check.h"
#include "support/player.h"

static Direction heading_of(const Player *player, int which) {
    return turn_queue_last(&player->model->players[which].turns);
}

static void assert_headings(const Player *player, Direction first, Direction second) {
    assert_int_equal(heading_of(player, PLAYER_ONE), first);
    assert_int_equal(heading_of(player, PLAYER_TWO), second);
}

static void assert_standing(const Player *player, int32_t first, int32_t second) {
    assert_int_equal(player_bar(player).match.wins[PLAYER_ONE], first);
    assert_int_equal(player_bar(player).match.wins[PLAYER_TWO], second);
}

static void get_going(Player *player, const char *flags) {
    player_start(player, flags);
    player_look(player);
    player_press(player, "Space");
    player_wait(player, 1.6);
    assert_string_equal(player_screen(player), "playing");
}

/* Whoever turns outward meets a wall first. With no key it is a draw at the top. */
static void play_round(Player *player, const char *keys) {
    player_press(player, "Space");
    assert_string_equal(player_screen(player), "count-in");
    player_wait(player, 1.6);
    player_press(player, keys);
    player_wait(player, 4);
    assert_string_equal(player_screen(player), "result");
}

static void each_player_has_their_own_keys_and_turns(void **state) {
    Player *player = *state;
    get_going(player, "players=2 seed=1");
    player_press(player, "J L");
    assert_headings(player, DIRECTION_UP, DIRECTION_UP);
    player_press(player, "A Right S Down");
    assert_int_equal(player->model->players[PLAYER_ONE].turns.count, 2);
    assert_int_equal(player->model->players[PLAYER_TWO].turns.count, 2);
    player_press(player, "Space");
    assert_headings(player, DIRECTION_UP, DIRECTION_UP);
}

static void no_key_skips_the_count_in_and_the_last_one_counts(void **state) {
    Player *player = *state;
    player_start(player, "players=2 seed=1");
    player_press(player, "A Left D");
    player_wait(player, 1.4);
    assert_int_equal(player->model->frame, 0);
    player_wait(player, 0.4);
    assert_headings(player, DIRECTION_RIGHT, DIRECTION_LEFT);
    assert_true(replay_verify(player_recording(player), &(Problem){0}));
}

static void two_pads_and_two_halves_of_a_screen_steer_a_snake_each(void **state) {
    Player *player = *state;
    get_going(player, "players=2 seed=1");
    snake_press_pad(player->snake, 0, PAD_LEFT);
    snake_move_stick(player->snake, 1, 30000, 0);
    assert_headings(player, DIRECTION_LEFT, DIRECTION_RIGHT);

    get_going(player, "players=2 seed=1");
    player_point(player, POINTER_DOWN, (Point){360, 400}, THUMB);
    player_point(player, POINTER_DOWN, (Point){390, 300}, OTHER_THUMB);
    player_point(player, POINTER_MOVE, (Point){420, 400}, THUMB); /* over the middle */
    player_point(player, POINTER_MOVE, (Point){330, 300}, OTHER_THUMB);
    assert_headings(player, DIRECTION_RIGHT, DIRECTION_LEFT);

    get_going(player, "players=2 seed=1 steering=relative");
    player_tap(player, (Point){300, 400}, THUMB);
    player_tap(player, (Point){450, 400}, OTHER_THUMB);
    assert_headings(player, DIRECTION_RIGHT, DIRECTION_LEFT);
}

static void a_match_is_first_to_three_with_a_one_key_rematch_and_no_best_score(void **state) {
    Player *player = *state;
    player_start(player, "");
    player_press(player, "G");
    player_choose(player, "Two players");
    play_round(player, "A");
    assert_shows(player, "Player 2 wins the round");
    play_round(player, "");
    assert_shows(player, "A draw");
    play_round(player, "Right");
    play_round(player, "A");
    assert_standing(player, 1, 2);
    assert_string_equal(player_focused(player), "Next round");
    play_round(player, "A");
    assert_shows(player, "Player 2 wins the match!");
    assert_int_equal(fake_count(player->host, "unfinished/"), 0);
    player_choose_for_game(player, "Watch the replay");
    player_wait(player, 4);
    assert_shows(player, "1 – 3");
    player_press(player, "Escape Escape");
    player_focus(player, "Rematch");
    play_round(player, "Right");
    assert_standing(player, 1, 0);
    assert_null(fake_file(player->host, "scores.txt"));
    assert_null(fake_file(player->host, "settings.ini"));
}

static void a_match_resumes_after_a_kill_at_any_point(void **state) {
    Player *player = *state;
    player_start(player, "players=2 width=18");
    play_round(player, "A");
    player_start(player, "");
    assert_string_equal(player_screen(player), "result");
    player_wait(player, 1);
    player_press(player, "Space");
    player_start(player, ""); /* in the count-in */
    assert_standing(player, 0, 1);
    player_wait(player, 1);
    player_press(player, "Space");
    player_wait(player, 2.6);
    player_start(player, "");
    assert_true(player->model->frame > 0 && snake_model_is_playing(player->model));
    assert_int_equal(player->model->rules.maze.width, 18);
    assert_standing(player, 0, 1);
    assert_int_equal(fake_count(player->host, "unfinished/"), 1);

    player_press(player, "Escape");
    player_choose(player, "New game");
    assert_int_equal(player->model->rules.opponent, OPPONENT_NONE);
    player_press(player, "Escape");
    player_choose_in_records(player, "Unfinished games");
    player_choose(player, "Match 0 – 1");
    play_round(player, "A");
    assert_standing(player, 0, 2);
}

static void a_rival_steers_itself_also_after_a_restart_and_takes_no_keys(void **state) {
    Player *player = *state;
    player_start(player, "walls=wrap mode=rush");
    player_press(player, "G");
    player_choose(player, "A rival");
    player_choose(player, "Hard");
    assert_int_equal(player->model->rules.opponent, OPPONENT_HARD);
    assert_int_equal(player->model->rules.mode, MODE_CLASSIC);
    player_press(player, "Left");
    player_wait(player, 1.9);
    assert_int_equal(heading_of(player, PLAYER_ONE), DIRECTION_LEFT);
    player_press(player, "Up");
    snake_quit(player->snake);
    player_start(player, "");
    size_t turns = player_recording(player)->turns[PLAYER_TWO].count;
    player_press(player, "Up");
    player_wait(player, 5);
    assert_true(player_recording(player)->turns[PLAYER_TWO].count > turns);
    assert_true(replay_verify(player_recording(player), &(Problem){0}));
}

static void two_players_keys_are_rebound_and_remembered(void **state) {
    Player *player = *state;
    player_start(player, "");
    player_open_options(player, "Keys");
    player_choose(player, "Two players");
    player_choose(player, "A");
    player_press(player, "Space");
    assert_shows(player, "Press another key");
    player_press(player, "R");
    get_going(player, "players=2 seed=1");
    player_press(player, "A");
    assert_headings(player, DIRECTION_UP, DIRECTION_UP);
    player_press(player, "R");
    assert_headings(player, DIRECTION_LEFT, DIRECTION_UP);
}

static void a_maze_with_no_room_for_two_gives_way_and_says_so(void **state) {
    Player *player = *state;
    fake_put(player->host, "settings.ini", span_of("maze = shaft.txt\n"));
    fake_put(player->host, "shaft.txt",
             span_of("###.###\n###.###\n###.###\n###.###\n###.###\n###.###\n"));
    player_start(player, "");
    player_press(player, "G");
    player_choose(player, "Two players");
    assert_contains(player_notice(player), "no start for two snakes");
    assert_int_equal(player->model->rules.maze.wall_count, 0);
}

static void a_rematch_is_a_match_whatever_mode_was_chosen_meanwhile(void **state) {
    Player *player = *state;
    player_start(player, "players=2");
    play_round(player, "A");
    play_round(player, "A");
    play_round(player, "A");
    player_open_options(player, "Game");
    player_step(player, "Mode", +1);
    player_press(player, "Escape Escape Space");
    assert_contains(fake_file(player->host, "settings.ini"), "mode = rush");
    assert_true(player->model->player_count == 2 && player->model->rules.mode == MODE_CLASSIC);
    assert_string_equal(player_screen(player), "count-in");
}

static void asking_for_one_player_leaves_a_saved_match_waiting(void **state) {
    Player *player = *state;
    player_start(player, "players=2");
    play_round(player, "A");
    player_start(player, "players=1");
    assert_int_equal(player->model->rules.opponent, OPPONENT_NONE);
    player_start(player, "");
    assert_standing(player, 0, 1);
}

static void the_autopilot_is_named_in_its_rounds(void **state) {
    Player *player = *state;
    player_start(player, "autopilot players=2 seed=1");
    player_press(player, "Right");
    player_wait(player, 4);
    assert_shows(player, "The autopilot wins the round");
}

static void help_shows_both_players_keys(void **state) {
    Player *player = *state;
    player_start(player, "players=2");
    player_press(player, "F1");
    const KeyCap *up = player_panel(player)->caps[DIRECTION_UP];
    assert_true(up[0].key == KEY_OF('w') && up[1].key == KEY_NONE && up[2].key == KEY_UP);
}

static void the_dialog_names_who_crashed_and_shows_the_winners_snake(void **state) {
    Player *player = *state;
    player_start(player, "players=2 seed=1");
    play_round(player, "Right");
    assert_shows(player, "Player 2 ran into the wall");
    assert_lacks(player, "Player 1 ran");
    assert_int_equal(player_panel(player)->chaser, PLAYER_ONE);
    play_round(player, "A");
    assert_shows(player, "Player 1 ran into the wall");
    assert_lacks(player, "Player 2 ran");
    assert_int_equal(player_panel(player)->chaser, PLAYER_TWO);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(each_player_has_their_own_keys_and_turns),
        PLAYER_TEST(no_key_skips_the_count_in_and_the_last_one_counts),
        PLAYER_TEST(two_pads_and_two_halves_of_a_screen_steer_a_snake_each),
        PLAYER_TEST(a_match_is_first_to_three_with_a_one_key_rematch_and_no_best_score),
        PLAYER_TEST(a_match_resumes_after_a_kill_at_any_point),
        PLAYER_TEST(a_rival_steers_itself_also_after_a_restart_and_takes_no_keys),
        PLAYER_TEST(two_players_keys_are_rebound_and_remembered),
        PLAYER_TEST(a_maze_with_no_room_for_two_gives_way_and_says_so),
        PLAYER_TEST(a_rematch_is_a_match_whatever_mode_was_chosen_meanwhile),
        PLAYER_TEST(asking_for_one_player_leaves_a_saved_match_waiting),
        PLAYER_TEST(the_autopilot_is_named_in_its_rounds),
        PLAYER_TEST(help_shows_both_players_keys),
        PLAYER_TEST(the_dialog_names_who_crashed_and_shows_the_winners_snake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
