/* Seeking in a replay gives just what playing there would. */
#include "base/memory.h"
#include "formats/json.h"
#include "records/seeker.h"
#include "support/check.h"
#include "support/scenario.h"

enum { HOUR = 3600 * FRAMES_PER_SECOND };

/* A game that lasts: a staircase misses itself on a wrapping board whose sides share no factor. */
static Replay record_staircase(SnakeModel *model, Mode mode, int32_t frames) {
    Rules rules = scenario_rules();
    Replay game = {0};
    rules.maze = (Maze){.width = 199, .height = 200};
    rules.walls = WALLS_WRAP;
    rules.speed = 7;
    rules.mode = mode;
    snake_model_forget_observers(model);
    snake_model_observe(model, replay_recorder(&game));
    snake_model_start(model, &rules, 1);
    while (snake_model_is_playing(model) && model->frame < frames) {
        snake_model_steer(model, PLAYER_ONE,
                          model->frame / 11 % 2 == 0 ? DIRECTION_RIGHT : DIRECTION_UP);
        snake_model_step(model);
    }
    snake_model_retire(model);
    snake_model_forget_observers(model);
    return game;
}

static uint32_t fingerprint(const SnakeModel *model) {
    Text line = {0};
    json_write_frame(model, &line);
    for (int32_t age = 0; age < model->players[PLAYER_ONE].body.length; age++) {
        text_print(&line, " %d",
                   cell_index(body_segment(&model->players[PLAYER_ONE].body, age).cell));
    }
    uint32_t hash = span_hash(text_span(&line));
    text_free(&line);
    return hash;
}

static int32_t at_most(int32_t frame, int32_t last) {
    return frame < last ? frame : last;
}

/* Compares a seek with plain playing, on arrival and after playing on. */
static void expect_seek(Seeker *seeker, SnakeModel *model, const Replay *game, int32_t frame) {
    SnakeModel *played = memory_new(sizeof *played);
    KeyPlayer keys = replay_key_player(game);
    snake_model_start(played, &game->rules, game->seed);
    snake_model_set_pilot(played, key_script_pilot(&keys));
    scenario_play_until(played, at_most(frame, game->outcome.frames));
    seeker_seek(seeker, model, frame);
    assert_int_equal(fingerprint(model), fingerprint(played));
    int32_t later = at_most(played->frame + 500, game->outcome.frames);
    scenario_play_until(played, later);
    scenario_play_until(model, later);
    assert_int_equal(fingerprint(model), fingerprint(played));
    free(played);
}

static void a_seek_either_way_equals_playing_there_in_each_mode(void **state) {
    static const int32_t FRAMES[] = {7201, 3599, 3600, 0, INT32_MAX, 7999, -5000, 3601, 7200, 1};
    SnakeModel *model = *state;
    Seeker seeker = {0};
    for (int32_t mode = 0; mode < MODE_COUNT; mode++) {
        Replay game = record_staircase(model, (Mode)mode, 8000);
        assert_true(game.outcome.frames >= 8000 || mode == MODE_RUSH);
        seeker_open(&seeker, &game);
        for (size_t i = 0; i < COUNT_OF(FRAMES); i++) {
            expect_seek(&seeker, model, &game, FRAMES[i]);
        }
        seeker_seek(&seeker, model, game.outcome.frames);
        assert_int_equal(model->players[PLAYER_ONE].state, game.outcome.players[PLAYER_ONE].state);
        replay_free(&game);
    }
    seeker_close(&seeker);
}

static void a_seek_is_exact_in_a_game_too_long_for_the_closest_bookmarks(void **state) {
    SnakeModel *model = *state;
    Seeker seeker = {0};
    Replay game = record_staircase(model, MODE_PEACEFUL, 2 * HOUR);
    seeker_open(&seeker, &game);
    expect_seek(&seeker, model, &game, 2 * HOUR);
    expect_seek(&seeker, model, &game, HOUR);
    seeker_close(&seeker);
    replay_free(&game);
}

static void a_seek_is_exact_for_both_snakes_of_a_round(void **state) {
    SnakeModel *model = *state;
    Rules rules = scenario_rules();
    Seeker seeker = {0};
    Replay game = {0};
    rules.maze = (Maze){.width = MAX_SIDE, .height = MAX_SIDE};
    rules.walls = WALLS_WRAP;
    rules.opponent = OPPONENT_PERSON;
    snake_model_observe(model, replay_recorder(&game));
    snake_model_start(model, &rules, 1);
    while (snake_model_is_playing(model) && model->frame < 5000) {
        Direction key = model->frame / 11 % 2 == 0 ? DIRECTION_RIGHT : DIRECTION_UP;
        snake_model_steer(model, PLAYER_ONE, key);
        snake_model_steer(model, PLAYER_TWO, key);
        snake_model_step(model);
    }
    snake_model_forget_observers(model);
    assert_int_equal(game.outcome.frames, 5000);
    seeker_open(&seeker, &game);
    expect_seek(&seeker, model, &game, 4000);
    expect_seek(&seeker, model, &game, 100);
    seeker_close(&seeker);
    replay_free(&game);
}

static void count_event(void *context, const SnakeModel *model, ModelEvent event) {
    *(int32_t *)context += 1;
}

static void observers_hear_nothing_of_a_seek_and_all_that_follows(void **state) {
    SnakeModel *model = *state;
    Seeker seeker = {0};
    Replay game = record_staircase(model, MODE_CLASSIC, 5000);
    int32_t events[2] = {0};
    snake_model_observe(model, (Observer){count_event, &events[0]});
    snake_model_observe(model, (Observer){count_event, &events[1]});
    seeker_open(&seeker, &game);
    seeker_seek(&seeker, model, 100);
    seeker_seek(&seeker, model, 4000);
    assert_int_equal(events[0] + events[1], 0);
    snake_model_step(model);
    assert_true(events[0] > 0 && events[1] == events[0]);
    seeker_close(&seeker);
    replay_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEL_TEST(a_seek_either_way_equals_playing_there_in_each_mode),
        MODEL_TEST(a_seek_is_exact_in_a_game_too_long_for_the_closest_bookmarks),
        MODEL_TEST(a_seek_is_exact_for_both_snakes_of_a_round),
        MODEL_TEST(observers_hear_nothing_of_a_seek_and_all_that_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
