/* Ghosts and challenges. */
#include "support/check.h"
#include "support/player.h"

/* Leaves its line on the friend's clipboard. */
static Player *friend_who_played(const char *flags, int32_t flies) {
    Player *friend = player_new();
    friend->host->is_browser = true;
    fake_put(friend->host, "settings.ini", span_of("maze = den.txt\n"));
    fake_put(friend->host, "den.txt",
             span_of("#.........\n..........\n..........\n..........\n..........\n"
                     "..........\n..........\n..........\n"));
    player_start(friend, flags);
    player_finish_game(friend, flies);
    player_choose_for_game(friend, "Copy a challenge");
    return friend;
}

static void paste(Player *player, const char *text) {
    snake_open_challenge(player->snake, span_of(text));
    player_wait(player, 0);
}

static void a_race_has_the_same_flies_and_a_ghost_that_goes_as_the_game_went(void **state) {
    Player *player = *state;
    player_start(player, "walls=wrap");
    player_catch(player, 3);
    Outcome third = outcome_of(player->model);
    Cell head = serpent_head(&player->model->players[PLAYER_ONE]);
    uint32_t seed = player->model->seed;
    player_press(player, "Space Escape");
    player_choose_in_records(player, "Best scores");
    player_choose(player, "Race a ghost");
    player_choose(player, "#1   3");
    assert_int_equal(player->model->seed, seed);
    assert_contains(player_read_screen(player), "Score to beat: 3");

    player_press(player, "Up");
    player_wait(player, (third.frames + 0.5) / FRAMES_PER_SECOND);
    assert_true(cell_equals(serpent_head(&player_ghost(player)->players[PLAYER_ONE]), head));
    assert_int_equal(player_bar(player).ghost_score, 3);
    assert_contains(player->host->announcement, "Ghost 3.");
    player_wait(player, 5);
    assert_int_equal(player_ghost(player)->frame, third.frames);
    assert_int_equal(player->model->players[PLAYER_ONE].state, STATE_PLAYING);
}

static void the_dialog_gives_the_verdict_and_play_again_races_the_same_ghost(void **state) {
    Player *player = *state;
    char verdict[40];
    player_start(player, "seed=1");
    player_finish_game(player, 5);
    int32_t mark = snake_model_score(player->model, PLAYER_ONE);
    player_choose_for_game(player, "Race its ghost");
    player_finish_game(player, 1);
    snprintf(verdict, sizeof verdict, "The ghost won by %d",
             mark - snake_model_score(player->model, PLAYER_ONE));
    assert_shows(player, verdict);
    player_choose(player, "Play again");
    player_finish_game(player, 5);
    assert_shows(player, "A dead heat");
    player_choose(player, "Play again");
    player_finish_game(player, 9);
    snprintf(verdict, sizeof verdict, "You beat the ghost by %d!",
             snake_model_score(player->model, PLAYER_ONE) - mark);
    assert_shows(player, verdict);
    assert_int_equal(fake_count_scores(player->host), 4);
    player_press(player, "Escape");
    player_choose(player, "New game");
    assert_null(player_ghost(player));
}

static void a_race_to_a_goal_is_won_on_time(void **state) {
    Player *player = *state;
    player_start(player, "seed=1 goal=4 walls=wrap");
    player_press(player, "Up");
    player_wait(player, 20);
    player_finish_game(player, 4);
    player_choose_for_game(player, "Race its ghost");
    assert_contains(player_read_screen(player), "Time to beat: 0:2");
    player_finish_game(player, 4);
    assert_shows(player, "You beat the ghost by 0:");
}

static void a_challenge_is_watched_raced_and_answered_and_changes_nothing_else(void **state) {
    static const char SETTINGS[] = "steering = relative\nspeed = 3\nmode = rush\n";
    Player *player = *state;
    Player *friend = friend_who_played("seed=4 speed=12", 3);
    assert_contains(friend->host->clipboard, "(Classic, fast, den)");
    assert_contains(friend->host->clipboard, "http://localhost/snake/#");
    fake_put(player->host, "settings.ini", span_of(SETTINGS));
    player_start(player, "seed=1");
    player_catch(player, 1);

    paste(player, friend->host->clipboard);
    assert_contains(player_read_screen(player), "A challenge!");
    assert_true(maze_equals(&player->model->rules.maze, &friend->model->rules.maze));
    assert_int_equal(player->model->rules.steering, STEERING_RELATIVE);
    assert_int_equal(player->model->rules.speed, SPEED_FAST);
    player_choose(player, "Watch");
    player_press(player, "End");
    assert_int_equal(player_shown_model(player)->frame, friend->model->frame);
    player_press(player, "Escape");
    player_finish_game(player, 6);
    assert_shows(player, "You beat your friend");
    player_choose_for_game(player, "Copy a challenge");

    paste(friend, player->host->clipboard);
    assert_int_equal(friend->model->seed, 4);
    char mark[40];
    snprintf(mark, sizeof mark, "Your friend: %d", snake_model_score(player->model, PLAYER_ONE));
    assert_contains(player_read_screen(friend), mark);

    assert_string_equal(fake_file(player->host, "settings.ini"), SETTINGS);
    player_press(player, "Escape Escape");
    player_choose_in_records(player, "Unfinished games");
    player_press(player, "Enter");
    assert_int_equal(player->model->rules.mode, MODE_RUSH);
    assert_null(player_ghost(player));
    player_free(friend);
}

static void opening_a_challenge_again_goes_on_with_its_race(void **state) {
    Player *player = *state;
    Player *friend = friend_who_played("seed=4", 5);
    Launch launch = launch_default();
    player_start(player, "");
    paste(player, friend->host->clipboard);
    player_catch(player, 2);
    int32_t frame = player->model->frame;
    snake_quit(player->snake);
    player_kill(player);
    assert_true(snake_new(&player->snake, player->host, &launch, &(Problem){0}));
    snake_begin(player->snake, &(Challenge){*player_recording(friend)}, (Observer){0});
    assert_int_equal(player_shown_model(player)->frame, frame);
    assert_int_equal(player_ghost(player)->frame, frame);
    player_free(friend);
}

static void the_latest_race_keeps_its_ghost_through_a_kill_and_no_other_game_gets_it(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 5);
    player_choose_for_game(player, "Race its ghost");
    player_catch(player, 2);
    player_start(player, "");
    assert_int_equal(player_ghost(player)->frame, player->model->frame);
    player_start(player, "seed=1");
    player_catch(player, 1);
    player_start(player, "");
    assert_int_equal(player->model->players[PLAYER_ONE].eaten, 1);
    assert_null(player_ghost(player));
}

static void a_damaged_code_pauses_says_so_and_keeps_the_game(void **state) {
    Player *player = *state;
    Player *friend = friend_who_played("seed=4", 3);
    friend->host->clipboard[strlen(friend->host->clipboard) - 9] = '\0';
    player_start(player, "seed=1");
    player_catch(player, 1);
    paste(player, friend->host->clipboard);
    assert_contains(player_notice(player), "cut off");
    assert_int_equal(player->model->players[PLAYER_ONE].eaten, 1);
    player_free(friend);
}

static void a_friends_garden_keeps_its_stars(void **state) {
    Player *player = *state;
    Player *friend = friend_who_played("", 0);
    fake_put(friend->host, "progress.txt", span_of("snake progress 1\ngarden 1 1 900\nend\n"));
    player_start(friend, "garden=2");
    player_finish_game(friend, 2);
    player_choose_for_game(friend, "Copy a challenge");
    player_start(player, "");
    paste(player, friend->host->clipboard);
    player_finish_game(player, INT32_MAX);
    assert_int_equal(player->model->players[PLAYER_ONE].state, STATE_GOAL_REACHED);
    assert_contains(fake_file(player->host, "progress.txt"), "progress 1\ngarden 2 3 ");
    assert_shows(player, "Next garden");
    player_free(friend);
}

static void a_game_too_long_for_a_code_offers_its_replay(void **state) {
    Player *player = *state;
    player_start(player, "seed=1 mode=peaceful");
    player_press(player, "Up");
    while (player->model->frame <= 100000) {
        snake_model_step(player->model);
    }
    player_press(player, "Escape");
    player_choose(player, "End this game");
    player_wait(player, 1.4);
    player_choose_for_game(player, "Copy a challenge");
    assert_string_equal(player->host->clipboard, "");
    assert_contains(player_notice(player), "too long");
    assert_contains(player_notice(player), "last.replay");
}

static void a_challenge_stays_one_whichever_way_it_is_raced_again(void **state) {
    Player *player = *state;
    Player *friend = friend_who_played("seed=4", 3);
    player_start(player, "");
    paste(player, friend->host->clipboard);
    player_choose(player, "Watch");
    player_press(player, "End Space");
    player_wait(player, 2);
    player_choose(player, "Race its ghost");
    assert_contains(player_read_screen(player), "A challenge!");
    player_finish_game(player, 1);
    assert_shows(player, "to send back");
    player_choose(player, "Watch or share");
    assert_lacks(player, "Race"); /* it would drop the friend's ghost */
    player_free(friend);
}

static void whoever_alone_reaches_the_goal_wins_the_race(void **state) {
    Player *player = *state;
    player_start(player, "seed=1 goal=4");
    player_finish_game(player, 4);
    player_choose_for_game(player, "Race its ghost");
    player_finish_game(player, 1);
    assert_contains(player_read_screen(player), "The ghost won. ");
    player_choose_for_game(player, "Race its ghost");
    player_finish_game(player, 4);
    assert_shows(player, "You beat the ghost!");
}

static void a_challenge_is_still_one_after_a_kill(void **state) {
    Player *player = *state;
    Player *friend = friend_who_played("seed=4", 3);
    player_start(player, "");
    paste(player, friend->host->clipboard);
    player_catch(player, 1);
    player_start(player, "");
    player_finish_game(player, 1);
    assert_shows(player, "to send back");
    player_free(friend);
}

static void a_game_with_the_races_seed_and_other_rules_gets_no_ghost(void **state) {
    Player *player = *state;
    Player *friend = friend_who_played("seed=4", 3);
    player_start(player, "seed=4");
    player_catch(player, 1);
    paste(player, friend->host->clipboard);
    player_press(player, "Escape");
    player_choose_in_records(player, "Unfinished games");
    player_choose(player, "Score 1");
    assert_true(player->model->frame > 0);
    assert_null(player_ghost(player));
    player_free(friend);
}

static void racing_ones_own_answer_to_a_challenge_is_no_challenge(void **state) {
    Player *player = *state;
    Player *friend = friend_who_played("seed=4", 3);
    player_start(player, "");
    paste(player, friend->host->clipboard);
    player_finish_game(player, 1);
    player_choose_for_game(player, "Watch the replay");
    player_press(player, "End Space");
    player_wait(player, 2);
    player_choose(player, "Race its ghost");
    assert_contains(player_read_screen(player), "Race the ghost. Score to beat: 2.");
    player_free(friend);
}

static void a_change_of_steering_keeps_the_race(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 2);
    player_choose_for_game(player, "Race its ghost");
    player_open_options(player, "Keys");
    player_step(player, "Steering", 1);
    player_press(player, "Escape Escape");
    assert_int_equal(player->model->rules.steering, STEERING_RELATIVE);
    assert_contains(player_read_screen(player), "Race the ghost. Score to beat: 2.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_race_has_the_same_flies_and_a_ghost_that_goes_as_the_game_went),
        PLAYER_TEST(the_dialog_gives_the_verdict_and_play_again_races_the_same_ghost),
        PLAYER_TEST(a_race_to_a_goal_is_won_on_time),
        PLAYER_TEST(a_challenge_is_watched_raced_and_answered_and_changes_nothing_else),
        PLAYER_TEST(opening_a_challenge_again_goes_on_with_its_race),
        PLAYER_TEST(the_latest_race_keeps_its_ghost_through_a_kill_and_no_other_game_gets_it),
        PLAYER_TEST(a_damaged_code_pauses_says_so_and_keeps_the_game),
        PLAYER_TEST(a_friends_garden_keeps_its_stars),
        PLAYER_TEST(a_game_too_long_for_a_code_offers_its_replay),
        PLAYER_TEST(a_challenge_stays_one_whichever_way_it_is_raced_again),
        PLAYER_TEST(whoever_alone_reaches_the_goal_wins_the_race),
        PLAYER_TEST(a_challenge_is_still_one_after_a_kill),
        PLAYER_TEST(a_game_with_the_races_seed_and_other_rules_gets_no_ghost),
        PLAYER_TEST(racing_ones_own_answer_to_a_challenge_is_no_challenge),
        PLAYER_TEST(a_change_of_steering_keeps_the_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
