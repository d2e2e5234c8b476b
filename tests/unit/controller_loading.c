/* Games that are too long to play through between two pictures. */
#include "base/memory.h"
#include "formats/replay_text.h"
#include "support/check.h"
#include "support/player.h"

enum { FRAMES = 150000 };

/* A staircase misses itself on a wrapping board whose sides share no factor. */
static Text long_game(Outcome *outcome, int32_t lie) {
    SnakeModel *model = memory_new(sizeof *model);
    Options options = options_default();
    Rules rules = options_to_rules(&options);
    Replay game = {0};
    Text file = {0};
    rules.maze = (Maze){.width = 29, .height = 30};
    rules.walls = WALLS_WRAP;
    rules.length_increment = 1;
    rules.speed = 1;
    snake_model_observe(model, replay_recorder(&game));
    snake_model_start(model, &rules, 1);
    while (model->frame < FRAMES) {
        assert_int_equal(model->players[PLAYER_ONE].state, STATE_PLAYING);
        snake_model_steer(model, PLAYER_ONE,
                          model->frame / 240 % 2 == 0 ? DIRECTION_RIGHT : DIRECTION_UP);
        snake_model_step(model);
    }
    *outcome = game.outcome;
    game.outcome.missed += lie;
    assert_true(replay_text_write(&game, &file, &(Problem){0}));
    replay_free(&game);
    free(model);
    return file;
}

static Outcome start_with_saved(Player *player, int32_t lie) {
    Outcome outcome;
    Text file = long_game(&outcome, lie);
    fake_put(player->host, "saved-game.replay", text_span(&file));
    text_free(&file);
    player_start(player, "");
    player_look(player);
    assert_string_equal(player_screen(player), "loading");
    return outcome;
}

static void drop(Player *player, int32_t lie) {
    Text file = long_game(&(Outcome){0}, lie);
    snake_open_file(player->snake, "long.replay", text_span(&file));
    text_free(&file);
    player_look(player);
    assert_string_equal(player_screen(player), "loading");
}

static void a_saved_game_shows_its_progress_and_comes_back_whole(void **state) {
    Player *player = *state;
    Outcome outcome = start_with_saved(player, 0);
    assert_true(player_bar(player).name[0] == '\0' && player_bar(player).pace == NULL);
    assert_shows(player, "0%");
    player_wait(player, 0);
    assert_shows(player, "10%");
    player_press(player, "M");
    assert_true(player_bar(player).is_muted);
    player_wait(player, 1);
    assert_string_equal(player_screen(player), "ready");
    Outcome loaded = outcome_of(player->model);
    assert_memory_equal(&loaded, &outcome, sizeof outcome);
    assert_true(replay_verify(player_recording(player), &(Problem){0}));
}

static void cancelling_or_quitting_leaves_the_saved_game_for_the_next_run(void **state) {
    Player *player = *state;
    start_with_saved(player, 0);
    snake_quit(player->snake);
    player_start(player, "");
    player_press(player, "Escape");
    assert_string_equal(player_screen(player), "ready");
    assert_int_equal(player->model->frame, 0);
    snake_quit(player->snake);
    player_start(player, "");
    player_wait(player, 1);
    assert_int_equal(player->model->frame, FRAMES);
}

static void a_false_saved_game_is_set_aside(void **state) {
    Player *player = *state;
    start_with_saved(player, 1);
    player_wait(player, 1);
    assert_int_equal(player->model->frame, 0);
    assert_contains(player_notice(player), "does not play out as recorded");
    player_start(player, "");
    assert_string_equal(player_screen(player), "ready");
}

static void a_replay_loads_over_the_game_and_can_be_cancelled_or_false(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    drop(player, 0);
    player_choose(player, "Cancel");
    assert_string_equal(player_screen(player), "ready");
    drop(player, 1);
    player_wait(player, 1);
    assert_string_equal(player_screen(player), "ready");
    assert_contains(player_notice(player), "does not play out as recorded");
    drop(player, 0);
    player_press(player, "F1");
    drop(player, 0);
    player_wait(player, 1);
    assert_string_equal(player_screen(player), "replay");
    assert_in_range(player_shown_model(player)->frame, 1, FRAMES_PER_SECOND);
    player_press(player, "Escape");
    assert_string_equal(player_screen(player), "ready");
}

static void a_replay_that_is_dropped_on_a_loading_game_leaves_a_game_to_go_back_to(void **state) {
    Player *player = *state;
    start_with_saved(player, 0);
    drop(player, 0);
    player_wait(player, 1);
    player_press(player, "Escape");
    assert_string_equal(player_screen(player), "ready");
}

static void help_opens_on_the_deepest_pile_of_screens(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_press(player, "Escape");
    player_choose(player, "More games");
    player_choose(player, "Best scores");
    player_press(player, "F1");
    drop(player, 0);
    player_wait(player, 1);
    player_press(player, "F1");
    drop(player, 0);
    player_press(player, "F1");
    assert_string_equal(player_screen(player), "help");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_saved_game_shows_its_progress_and_comes_back_whole),
        PLAYER_TEST(cancelling_or_quitting_leaves_the_saved_game_for_the_next_run),
        PLAYER_TEST(a_false_saved_game_is_set_aside),
        PLAYER_TEST(a_replay_loads_over_the_game_and_can_be_cancelled_or_false),
        PLAYER_TEST(a_replay_that_is_dropped_on_a_loading_game_leaves_a_game_to_go_back_to),
        PLAYER_TEST(help_opens_on_the_deepest_pile_of_screens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
