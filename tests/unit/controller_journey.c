/* The journey and today's garden, as a player meets them. */
#include "formats/progress_text.h"
#include "support/check.h"
#include "support/player.h"
#include "support/sample.h"

/* It says that it is that game, and has that game's rules and seed. */
static void assert_in(const Player *player, GameSetup setup) {
    assert_true(game_setup_equals(player_setup_of_game(player), setup));
    assert_true(game_setup_equals(game_setup_recognise(player_recording(player)), setup));
}

static void assert_in_garden(const Player *player, int32_t number) {
    assert_in(player, (GameSetup){GAME_GARDEN, .garden = number});
}

static void assert_in_day(const Player *player, int32_t days_passed) {
    assert_in(player,
              (GameSetup){GAME_DAY, .date = host_date(&(Host){.days_passed = days_passed}, false)});
}

static void put_finished_gardens(Player *player, int32_t count) {
    Progress progress = {0};
    Text text = {0};
    for (int32_t number = 1; number <= count; number++) {
        progress_merge_garden(&progress, number, (GardenRecord){1, 5000});
    }
    progress_text_write(&progress, &text);
    fake_put(player->host, "progress.txt", text_span(&text));
    text_free(&text);
}

static void open_journey(Player *player) {
    player_press(player, "G");
    player_choose(player, "The journey");
}

static void finish_garden(Player *player) {
    player_finish_game(player, INT32_MAX);
    assert_int_equal(player->model->players[PLAYER_ONE].state, STATE_GOAL_REACHED);
}

static int count_marks(const Panel *panel, bool is_earned) {
    int count = 0;
    for (int32_t i = 0; i < panel->count; i++) {
        count += panel->items[i].kind == ITEM_MARK && panel->items[i].is_highlighted == is_earned;
    }
    return count;
}

static void finishing_a_garden_opens_the_way_on(void **state) {
    Player *player = *state;
    player_start(player, "");
    open_journey(player);
    player_choose(player, "2. Daisy Lawn");
    assert_string_equal(player_screen(player), "journey");
    player_choose(player, "1. First Bite");
    assert_in_garden(player, 1);
    assert_int_equal(count_marks(player_note(player), false), 3);
    assert_contains(player_read_screen(player), "For a star: Finish within 0:30.");

    finish_garden(player);
    assert_int_equal(count_marks(player_panel(player), true), 3);
    assert_string_equal(player_focused(player), "Next garden");
    player_press(player, "Space");
    assert_in_garden(player, 2);

    player_start(player, "");
    open_journey(player);
    assert_string_equal(player_focused(player), "2. Daisy Lawn");
    assert_int_equal(player_panel(player)->items[player_find(player, "First Bite")].card.stars, 3);
    assert_true(player_panel(player)->items[player_find(player, "Flower Pots")].card.is_locked);
}

static void a_slow_finish_earns_fewer_stars_and_takes_none_away(void **state) {
    Player *player = *state;
    player_start(player, "garden=1");
    player_press(player, "Up");
    player_wait(player, 60);
    finish_garden(player);
    assert_int_equal(count_marks(player_panel(player), true), 1);
    assert_contains(fake_file(player->host, "progress.txt"), "garden 1 1 ");
    player_choose(player, "Play again");
    finish_garden(player);
    player_choose(player, "Play again");
    player_press(player, "Up");
    player_wait(player, 60);
    finish_garden(player);
    assert_contains(fake_file(player->host, "progress.txt"), "garden 1 3 ");
}

static void a_lost_garden_earns_nothing(void **state) {
    Player *player = *state;
    put_finished_gardens(player, 1);
    player_start(player, "garden=2");
    player_finish_game(player, 2);
    assert_int_equal(count_marks(player_panel(player), false), 3);
    assert_lacks(player, "ecord");
    assert_string_equal(player_focused(player), "Play again");
    assert_null(strstr(fake_file(player->host, "progress.txt"), "garden 2"));
}

static void a_flag_opens_any_garden_and_its_stars_count(void **state) {
    Player *player = *state;
    player_start(player, "garden=2");
    assert_in_garden(player, 2);
    finish_garden(player);
    assert_contains(fake_file(player->host, "progress.txt"), "progress 1\ngarden 2 3 ");
}

static void a_paused_garden_is_still_that_garden_after_a_restart(void **state) {
    Player *player = *state;
    player_start(player, "garden=1 steering=relative speed=20");
    player_catch(player, 1);
    snake_quit(player->snake);
    player_start(player, "");
    assert_int_equal(player->model->players[PLAYER_ONE].eaten, 1);
    assert_int_equal(player->model->rules.steering, STEERING_RELATIVE);
    finish_garden(player);
    player_choose(player, "Play again");
    assert_in_garden(player, 1);
    assert_contains(fake_file(player->host, "progress.txt"), "garden 1 3 ");
}

static void progress_outlasts_a_failing_disk_and_another_window(void **state) {
    Player *player = *state;
    put_finished_gardens(player, 1);
    Player *other = player_beside(player);
    player_start(player, "garden=2");
    player_start(other, "day=today");
    player->host->is_read_only = true;
    finish_garden(player);
    assert_contains(player_notice(player), "Cannot save");
    assert_string_equal(player_focused(player), "Next garden");
    player->host->is_read_only = false;
    player_finish_game(other, 1);
    player_wait(player, 4);
    assert_contains(fake_file(player->host, "progress.txt"), "garden 2 3 ");
    assert_contains(fake_file(player->host, "progress.txt"), "\nday ");
    player_free(other);
}

static void a_damaged_progress_file_keeps_its_whole_lines(void **state) {
    Player *player = *state;
    fake_put(player->host, "progress.txt", span_of("snake progress 1\ngarden 1 2 500\ngar"));
    player_start(player, "garden=2");
    assert_contains(player_notice(player), "set aside");
    assert_string_equal(fake_file(player->host, "progress.txt"),
                        "snake progress 1\ngarden 1 2 500\nend\n");
}

static void assert_board_in_view(Player *player) {
    static const Viewport VIEWPORTS[] = {{752, 620, 1}, {320, 568, 1}, {844, 340, 1}};
    for (size_t i = 0; i < COUNT_OF(VIEWPORTS); i++) {
        player_resize(player, VIEWPORTS[i]);
        const Layout *layout = player_layout(player);
        Box shared = box_intersection(layout->board, player_panel_layout(player)->card);
        assert_true(shared.width * shared.height == 0);
        assert_true(picture_count(&player->picture, layout->board,
                                  theme_get(THEME_GARDEN)->snakes[PLAYER_ONE].body) > 0);
    }
}

static void assert_celebrated(Player *player, const char *title) {
    assert_string_equal(player_screen(player), "celebration");
    player_look(player);
    uint32_t before = picture_hash(&player->picture);
    player_wait(player, 0.5);
    player_look(player);
    assert_int_not_equal(picture_hash(&player->picture), before);
    player_wait(player, 3);
    assert_shows(player, title);
    assert_board_in_view(player);
}

static void the_last_garden_is_celebrated_in_full_view(void **state) {
    Player *player = *state;
    put_finished_gardens(player, GARDEN_COUNT - 1);
    player_start(player, "garden=24");
    Replay proof = sample_replay("journey/24.replay");
    KeyPlayer keys = replay_key_player(&proof);
    snake_model_set_pilot(player->model, key_script_pilot(&keys));
    player_press(player, "Space");
    player_wait(player, proof.outcome.frames / 24.0 + 1);
    assert_celebrated(player, "You finished the journey!");
    replay_free(&proof);
}

/* Five up and one to the right visits every cell of a wrapping board that is six by six. */
static void go_round(void *context, SnakeModel *model) {
    Cell head = serpent_head(&model->players[PLAYER_ONE]);
    snake_model_steer(model, PLAYER_ONE,
                      (head.x - head.y + 6) % 6 == 3 ? DIRECTION_RIGHT : DIRECTION_UP);
}

static void a_full_board_is_celebrated_in_full_view(void **state) {
    Player *player = *state;
    player_start(player, "seed=1 walls=wrap width=6 height=6 length-increment=50 speed=24");
    snake_model_set_pilot(player->model, (Pilot){go_round});
    player_press(player, "Space");
    while (player_is_on(player, "playing") || player_is_on(player, "ending")) {
        player_wait(player, 0.1);
    }
    assert_celebrated(player, "You filled the board!");
}

static void today_has_its_own_best_tries_and_streak(void **state) {
    Player *player = *state;
    player_start(player, "speed=3");
    player_press(player, "G");
    player_choose(player, "Today's garden");
    assert_in_day(player, 0);
    player_press(player, "R R"); /* which are no tries */
    player_finish_game(player, 3);
    int32_t best = snake_model_score(player->model, PLAYER_ONE);
    assert_shows(player, "Your best of the day");
    player_choose(player, "Play again");
    assert_int_equal(player_best(player), best);
    player_finish_game(player, 1);
    assert_shows(player, "2 tries  ·  1 day in a row");
    assert_lacks(player, "Your best");

    player->host->days_passed = 1;
    player_choose(player, "Play again");
    assert_in_day(player, 1);
    assert_int_equal(player_best(player), 0);
    player_finish_game(player, 1);
    assert_shows(player, "1 try  ·  2 days in a row");

    player->host->days_passed = 3;
    player_choose(player, "Play again");
    player_finish_game(player, 1);
    assert_shows(player, "1 try  ·  1 day in a row");
}

static void midnight_changes_a_waiting_garden_but_no_game_in_progress(void **state) {
    Player *player = *state;
    player_start(player, "day=today");
    player->host->days_passed = 1;
    player_press(player, "Up");
    assert_in_day(player, 1);
    assert_string_equal(player_screen(player), "ready"); /* that key was for another board */
    player_catch(player, 1);
    player_press(player, "Space");
    player->host->days_passed = 2;
    player_press(player, "Tab");
    snake_quit(player->snake);
    player_start(player, "");
    assert_in_day(player, 1);
    player_catch(player, 2);
    assert_contains(fake_file(player->host, "progress.txt"), " 1\nend"); /* it is still one try */
    player_press(player, "R");
    assert_in_day(player, 2);
}

static void a_named_day_stays_that_day(void **state) {
    Player *player = *state;
    player_start(player, "day=2027-01-31");
    player_finish_game(player, 1);
    player_choose(player, "Play again");
    assert_in(player, (GameSetup){GAME_DAY, .date = 20270131});
    assert_contains(player_read_screen(player), "The garden of 2027-01-31");
    assert_null(fake_file(player->host, "progress.txt")); /* so it can lengthen no streak */
}

static void a_resumed_best_of_the_day_is_no_tie_with_itself(void **state) {
    Player *player = *state;
    player_start(player, "day=today");
    player_catch(player, 2);
    snake_quit(player->snake);
    player_start(player, "");
    player_finish_game(player, 2);
    assert_int_equal(player->model->players[PLAYER_ONE].eaten, 2);
    assert_shows(player, "Your best of the day");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(finishing_a_garden_opens_the_way_on),
        PLAYER_TEST(a_slow_finish_earns_fewer_stars_and_takes_none_away),
        PLAYER_TEST(a_lost_garden_earns_nothing),
        PLAYER_TEST(a_flag_opens_any_garden_and_its_stars_count),
        PLAYER_TEST(a_paused_garden_is_still_that_garden_after_a_restart),
        PLAYER_TEST(progress_outlasts_a_failing_disk_and_another_window),
        PLAYER_TEST(a_damaged_progress_file_keeps_its_whole_lines),
        PLAYER_TEST(the_last_garden_is_celebrated_in_full_view),
        PLAYER_TEST(a_full_board_is_celebrated_in_full_view),
        PLAYER_TEST(today_has_its_own_best_tries_and_streak),
        PLAYER_TEST(midnight_changes_a_waiting_garden_but_no_game_in_progress),
        PLAYER_TEST(a_named_day_stays_that_day),
        PLAYER_TEST(a_resumed_best_of_the_day_is_no_tie_with_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
