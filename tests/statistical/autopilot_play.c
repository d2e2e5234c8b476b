/* How well the autopilot and the three rivals play. */
#include "autopilot/autopilot.h"
#include "autopilot/rival.h"
#include "base/memory.h"
#include "options/rounds.h"
#include "records/replay.h"
#include "support/check.h"
#include "support/scenario.h"

enum { LONG_GAME = 100000 };

static void the_autopilot_lasts_and_feeds_on_large_boards(void **state) {
    SnakeModel *model = *state;
    const int32_t sides_and_speeds[][2] = {{100, 8}, {100, 8}, {100, 24}, {100, 24},
                                           {200, 8}, {200, 8}, {200, 24}};
    for (uint32_t i = 0; i < COUNT_OF(sides_and_speeds); i++) {
        Rules rules = scenario_rules();
        rules.maze.width = rules.maze.height = sides_and_speeds[i][0];
        rules.speed = sides_and_speeds[i][1];
        snake_model_start(model, &rules, i + 1);
        scenario_autoplay_until(model, LONG_GAME);
        assert_int_equal(model->players[PLAYER_ONE].state, STATE_PLAYING);
        assert_true(3 * model->players[PLAYER_ONE].eaten > 2 * model->missed);
    }
}

static void the_autopilot_keeps_off_the_other_snake_and_where_its_head_may_go(void **state) {
    SnakeModel *model = *state;
    const char *const pictures[] = {"...... ...... >H*S<. ...... ......",
                                    "...... ..S... >H^*.. ..^... ..^..."};
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        scenario_draw(model, pictures[i]);
        scenario_autoplay_until(model, 1);
        assert_int_equal(model->players[PLAYER_ONE].state, STATE_PLAYING);
    }
}

/* The way to the far fly follows the tail, which the near fly would hold back. */
static void the_autopilot_allows_for_a_fly_that_it_would_eat_on_the_way(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "....###.. ..>H*v#.. ..^##v.*. ..^<<<#.. .........");
    scenario_autoplay_until(model, 8);
    assert_int_equal(model->players[PLAYER_ONE].state, STATE_PLAYING);
}

/* Straight on is safe only until a fly lands between the head and the tail. */
static void the_autopilot_takes_a_detour_that_leaves_room_behind_its_tail(void **state) {
    scenario_draw(*state, "v<<<<< v####^ >H.>>^ #.#.## #...##");
    scenario_autoplay_until(*state, 1);
    assert_true(
        cell_equals(serpent_head(&((SnakeModel *)*state)->players[PLAYER_ONE]), (Cell){1, 3}));
}

static Rules rules_against(Opponent rival) {
    Rules rules = scenario_rules();
    rules.speed = 8;
    rules.goal = ROUND_GOAL;
    rules.opponent = rival;
    return rules;
}

/* Chases the oldest fly, turns for it on one move in three, and sees no further than the next cell.
 * Now and then it does not see even that. Alone, it lasts about 40 s and eats about 10 flies. */
static void steer_as_beginner(void *context, SnakeModel *model) {
    const Serpent *snake = &model->players[PLAYER_ONE];
    if (!snake_model_move_is_due(model) || random_between(context, 1, 80) == 1) {
        return;
    }
    bool is_clear = serpent_can_go(snake, &model->board, &model->rules, snake->turns.heading);
    if (is_clear && random_between(context, 1, 3) != 1) {
        return;
    }
    Direction best = snake->turns.heading;
    int32_t least = INT32_MAX;
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        int32_t moves = rules_fewest_moves(&model->rules, cell_step(serpent_head(snake), way),
                                           model->swarm.flies[0].cell);
        if (moves < least && serpent_can_go(snake, &model->board, &model->rules, way)) {
            least = moves;
            best = way;
        }
    }
    snake_model_steer_toward(model, PLAYER_ONE, best);
}

/* Plays a round to its end, with the autopilot or the beginner as player one. */
static void play_round(SnakeModel *model, Opponent level, uint32_t seed, bool faces_beginner) {
    Autopilot *autopilot = memory_new(sizeof *autopilot);
    Rival *rival = memory_new(sizeof *rival);
    Rules rules = rules_against(level);
    Random whims = random_start(seed, 9999);
    snake_model_start(model, &rules, seed);
    snake_model_set_pilot(model, faces_beginner ? (Pilot){steer_as_beginner, &whims}
                                                : autopilot_begin(autopilot));
    rival_join(rival, model);
    scenario_play_until(model, LONG_GAME);
    assert_int_not_equal(model->players[PLAYER_ONE].state, STATE_PLAYING);
    free(rival);
    free(autopilot);
}

/* How many of 200 rounds a rival wins. */
static int count_wins(SnakeModel *model, Opponent level, bool faces_beginner) {
    int wins = 0;
    for (uint32_t seed = 1; seed <= 200; seed++) {
        play_round(model, level, seed, faces_beginner);
        wins += snake_model_has_won(model, PLAYER_TWO);
    }
    print_message("level %d wins %d of 200\n", level - OPPONENT_PERSON, wins);
    return wins;
}

static void the_levels_rise_and_hard_holds_its_own_against_the_autopilot(void **state) {
    int easy = count_wins(*state, OPPONENT_EASY, false);
    int normal = count_wins(*state, OPPONENT_NORMAL, false);
    int hard = count_wins(*state, OPPONENT_HARD, false);
    assert_true(easy + 10 <= normal && normal + 10 <= hard && hard >= 90);
}

static void a_beginner_beats_easy_but_not_normal(void **state) {
    assert_true(count_wins(*state, OPPONENT_EASY, true) < 85);
    assert_true(count_wins(*state, OPPONENT_NORMAL, true) > 120);
}

static void easy_never_turns_into_what_is_plainly_there(void **state) {
    SnakeModel *model = *state;
    int crashes = 0;
    for (uint32_t seed = 1; seed <= 100; seed++) {
        play_round(model, OPPONENT_EASY, seed, false);
        const Serpent *snake = &model->players[PLAYER_TWO];
        if (model->players[PLAYER_TWO].state == STATE_HIT_WALL ||
            model->players[PLAYER_TWO].state == STATE_HIT_SELF) {
            assert_int_equal(snake->turns.heading, body_segment(&snake->body, 0).heading);
            crashes++;
        }
    }
    assert_in_range(crashes, 10, 70);
}

/* A fresh rival takes over at `handover`, if the round lasts that long. */
static void record_round(SnakeModel *model, const Rules *rules, int32_t handover, Replay *replay) {
    Random whims = random_start(5, 9999);
    Rival *rivals = memory_new(2 * sizeof *rivals);
    Problem problem;
    snake_model_forget_observers(model);
    snake_model_observe(model, replay_recorder(replay));
    snake_model_start(model, rules, 5);
    snake_model_set_pilot(model, (Pilot){steer_as_beginner, &whims});
    rival_join(&rivals[0], model);
    scenario_play_until(model, handover);
    Replay saved = replay_copy(replay);
    assert_true(replay_run(&saved, model, &problem));
    snake_model_set_pilot(model, (Pilot){steer_as_beginner, &whims});
    rival_join(&rivals[1], model);
    scenario_play_until(model, LONG_GAME);
    replay_free(&saved);
    free(rivals);
}

static void a_resumed_round_goes_on_as_it_would_have(void **state) {
    for (Opponent level = OPPONENT_EASY; level <= OPPONENT_HARD; level++) {
        Rules rules = rules_against(level);
        rules.steering = level == OPPONENT_NORMAL ? STEERING_RELATIVE : STEERING_ABSOLUTE;
        Replay whole = {0};
        Replay resumed = {0};
        record_round(*state, &rules, LONG_GAME, &whole);
        record_round(*state, &rules, whole.outcome.frames / 3, &resumed);
        assert_memory_equal(&whole.outcome, &resumed.outcome, sizeof whole.outcome);
        assert_true(whole.turns[PLAYER_TWO].count > 3);
        assert_int_equal(whole.turns[PLAYER_TWO].count, resumed.turns[PLAYER_TWO].count);
        assert_memory_equal(whole.turns[PLAYER_TWO].presses, resumed.turns[PLAYER_TWO].presses,
                            whole.turns[PLAYER_TWO].count * sizeof(ScriptedKey));
        replay_free(&whole);
        replay_free(&resumed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEL_TEST(the_autopilot_lasts_and_feeds_on_large_boards),
        MODEL_TEST(the_autopilot_keeps_off_the_other_snake_and_where_its_head_may_go),
        MODEL_TEST(the_autopilot_allows_for_a_fly_that_it_would_eat_on_the_way),
        MODEL_TEST(the_autopilot_takes_a_detour_that_leaves_room_behind_its_tail),
        MODEL_TEST(the_levels_rise_and_hard_holds_its_own_against_the_autopilot),
        MODEL_TEST(a_beginner_beats_easy_but_not_normal),
        MODEL_TEST(easy_never_turns_into_what_is_plainly_there),
        MODEL_TEST(a_resumed_round_goes_on_as_it_would_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
