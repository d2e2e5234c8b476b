/* Each mode's rules, on text boards. */
#include "support/check.h"
#include "support/scenario.h"

static void count_event(void *context, const SnakeModel *model, ModelEvent event) {
    ((int *)context)[event.kind]++;
}

static void count_events(SnakeModel *model, int counts[EVENT_KIND_COUNT]) {
    memset(counts, 0, EVENT_KIND_COUNT * sizeof *counts);
    snake_model_observe(model, (Observer){count_event, counts});
}

static void a_goal_ends_every_mode_on_that_fly(void **state) {
    SnakeModel *model = *state;
    for (Mode mode = MODE_CLASSIC; mode <= MODE_PEACEFUL; mode++) {
        scenario_draw_in(model, mode, "*..... >H**.. ......");
        model->rules.goal = 2;
        scenario_play(model, ".");
        assert_int_equal(model->players[PLAYER_ONE].state, STATE_PLAYING);
        scenario_play(model, "..");
        assert_int_equal(model->players[PLAYER_ONE].state, STATE_GOAL_REACHED);
        assert_int_equal(model->frame, 2);
    }
}

static void rush_counts_ten_seconds_down_and_ends_after_frame_1440(void **state) {
    SnakeModel *model = *state;
    int counts[EVENT_KIND_COUNT];
    scenario_draw_in(model, MODE_RUSH, "*... .>H. ....");
    model->rules.walls = WALLS_WRAP;
    count_events(model, counts);
    while (snake_model_is_playing(model) && model->frame < 2000) {
        snake_model_step(model);
        assert_int_equal(counts[EVENT_COUNTDOWN] > 0, model->frame >= 1200);
    }
    assert_int_equal(model->players[PLAYER_ONE].state, STATE_TIME_UP);
    assert_int_equal(model->frame, 1440);
    assert_int_equal(snake_model_frames_left(model), 0);
    assert_int_equal(counts[EVENT_COUNTDOWN], 10);
}

static void a_golden_fly_is_five_points_but_one_fly(void **state) {
    SnakeModel *model = *state;
    int counts[EVENT_KIND_COUNT];
    for (Mode mode = MODE_RUSH; mode <= MODE_FRENZY; mode++) {
        scenario_draw_in(model, mode, "*....... >HG*.... ........");
        count_events(model, counts);
        scenario_play(model, ".....");
        assert_int_equal(snake_model_score(model, PLAYER_ONE), 6);
        assert_int_equal(model->players[PLAYER_ONE].eaten, 2);
        assert_int_equal(counts[EVENT_GOLDEN_EATEN], 1);
        model->rules.scoring = SCORING_LENGTH_SQUARED;
        assert_int_equal(snake_model_score(model, PLAYER_ONE), 36);
    }
}

static void frenzy_speeds_up_with_each_third_fly_as_far_as_24(void **state) {
    SnakeModel *model = *state;
    int counts[EVENT_KIND_COUNT];
    scenario_draw_in(model, MODE_FRENZY, "*........... >H*********. ............");
    model->pace.speed = 22;
    count_events(model, counts);
    while (snake_model_is_playing(model) && model->players[PLAYER_ONE].eaten < 9) {
        snake_model_step(model);
        int32_t speed = 22 + model->players[PLAYER_ONE].eaten / 3;
        assert_int_equal(model->pace.speed, speed < 24 ? speed : 24);
    }
    assert_int_equal(model->players[PLAYER_ONE].eaten, 9);
    assert_int_equal(counts[EVENT_SPEED_ROSE], 2);
}

static void a_stone_is_a_wall(void **state) {
    SnakeModel *model = *state;
    scenario_draw_in(model, MODE_STONES, "*.... >H.o. .....");
    scenario_play(model, "..");
    assert_int_equal(model->players[PLAYER_ONE].state, STATE_HIT_WALL);
}

/* Eats two flies, with the luck of that seed. */
static void eat_for_a_stone(SnakeModel *model, const char *picture, uint32_t seed) {
    scenario_draw_in(model, MODE_STONES, picture);
    for (int32_t i = 0; i < model->swarm.count; i++) {
        model->swarm.flies[i].luck = random_start(seed, 0);
    }
    scenario_play(model, ".");
    assert_int_equal(model->board.stone_count, 0);
    scenario_play(model, ".");
}

static void a_stone_finds_the_only_fair_cell(void **state) {
    for (uint32_t seed = 0; seed < 20; seed++) {
        eat_for_a_stone(*state, "*.*#### ***.... **####. ######. >H**...", seed);
        scenario_expect(*state, "*.*#### ***.... **####. ######. .>>H...");
        eat_for_a_stone(*state, ".**#### ***.... ***###. ######. >H**...", seed);
        scenario_expect(*state, "o**#### ***.... ***###. ######. .>>H...");
    }
}

static void no_stone_plugs_the_gap_beside_the_body(void **state) {
    SnakeModel *model = *state;
    for (uint32_t seed = 0; seed < 300; seed++) {
        eat_for_a_stone(model, "*......... .......... v<<<<<<<<< v......... >H**......", seed);
        assert_int_equal(model->board.stone_count, 1);
        assert_int_not_equal(board_at(&model->board, (Cell){9, 2}), CONTENT_STONE);
    }
}

static void the_head_comes_out_at_the_twin_and_the_body_follows(void **state) {
    SnakeModel *model = *state;
    scenario_draw_in(model, MODE_PORTALS, "*....... >>H1.... .1...... ........");
    model->rules.length_increment = 1;
    scenario_play(model, ".");
    scenario_expect(model, "*....... .>>..... .H...... ........");
    assert_int_equal(model->players[PLAYER_ONE].eaten, 1);
    scenario_play(model, "..");
    scenario_expect(model, "*....... ..>..... .>>H.... ........");
    scenario_play(model, ".");
    scenario_expect(model, "*....... ........ .>>>H... ........");
}

static void a_pair_leaves_together_as_one_missed_fly(void **state) {
    SnakeModel *model = *state;
    scenario_draw_in(model, MODE_PORTALS, "1..1* >H... .....");
    model->swarm.flies[0].frames_left = 1;
    scenario_play(model, ".");
    scenario_expect(model, "....* .>H.. .....");
    assert_int_equal(model->missed, 1);
}

static void a_blocked_exit_gives_half_a_second_to_turn(void **state) {
    SnakeModel *model = *state;
    scenario_draw_in(model, MODE_PORTALS, "*.... >H1.. ....1");
    scenario_play(model, ".............U.");
    scenario_expect(model, "*.... .>..H ....^");
    scenario_draw_in(model, MODE_PORTALS, "*.... >H1.. ....1");
    scenario_play(model, "..............");
    assert_int_equal(model->players[PLAYER_ONE].state, STATE_HIT_WALL);
}

static void with_room_for_one_fly_it_comes_alone(void **state) {
    SnakeModel *model = *state;
    scenario_draw_in(model, MODE_PORTALS, "#### v<<. >>H.");
    model->players[PLAYER_ONE].growth_owed = 1;
    scenario_play(model, ".");
    scenario_expect(model, "#### v<<* >>>H");
}

static void no_pair_lands_in_a_corridor_that_the_snake_must_follow(void **state) {
    SnakeModel *model = *state;
    for (uint32_t seed = 0; seed < 40; seed++) {
        scenario_draw_in(model, MODE_PORTALS, "....#... ........ ....###. #######. >H......");
        model->swarm.seed = seed;
        model->pace.speed = 1;
        scenario_play(model, ".");
        const Fly *pair = &model->swarm.flies[0];
        assert_int_equal(pair->mark, 1);
        assert_true(pair->cell.y < 3 && pair->twin.y < 3);
        assert_false(cell_equals(pair->cell, (Cell){7, 2}) ||
                     cell_equals(pair->twin, (Cell){7, 2}));
    }
}

static void a_restless_fly_shows_its_hop_and_stays_if_the_cell_is_taken(void **state) {
    SnakeModel *model = *state;
    scenario_draw_in(model, MODE_RESTLESS, "*#...... ........ >H......");
    model->pace.speed = 8;
    scenario_play(model, "...");
    assert_int_equal(model->swarm.flies[0].hop.stage, HOP_AIMING);
    scenario_play(model, "........");
    scenario_expect(model, "*#...... ........ ...>H...");
    scenario_play(model, ".");
    scenario_expect(model, ".#...... *....... ....>H..");

    scenario_draw_in(model, MODE_RESTLESS, "..*.. >H... .....");
    model->swarm.flies[0].hop = (Hop){HOP_AIMING, DIRECTION_DOWN, 1};
    scenario_play(model, ".");
    scenario_expect(model, "..*.. .>H.. .....");
}

static void a_peaceful_snake_waits_until_it_is_steered(void **state) {
    SnakeModel *model = *state;
    int counts[EVENT_KIND_COUNT];
    scenario_draw_in(model, MODE_PEACEFUL, "*... .>>H ....");
    count_events(model, counts);
    scenario_play(model, ".....L.");
    scenario_expect(model, "*... .>>H ....");
    assert_int_equal(counts[EVENT_BLOCKED], 1);
    scenario_play(model, "D.");
    scenario_expect(model, "*... ..>v ...H");
}

static void one_key_frees_a_snake_that_turned_into_a_wall(void **state) {
    SnakeModel *model = *state;
    scenario_draw_in(model, MODE_PEACEFUL, ">>H. .... *...");
    scenario_play(model, "U..L.");
    scenario_expect(model, ">>H. .... *...");
    scenario_play(model, "D.");
    scenario_expect(model, ".>v. ..H. *...");
}

static void a_shut_in_snake_sheds_just_enough(void **state) {
    SnakeModel *model = *state;
    scenario_draw_in(model, MODE_PEACEFUL, "*v<<< .vH<. .>>^. .....");
    model->players[PLAYER_ONE].growth_owed = 3;
    scenario_play(model, "........");
    scenario_expect(model, "*v<.. .vH<. .>>^. .....");
    scenario_play(model, "U.");
    scenario_expect(model, "*vH.. .v^<. .>>^. .....");
}

static void in_a_dead_end_it_sheds_to_its_head_and_turns_round(void **state) {
    SnakeModel *model = *state;
    for (Steering steering = STEERING_ABSOLUTE; steering <= STEERING_RELATIVE; steering++) {
        scenario_draw_in(model, MODE_PEACEFUL, "*.### .>>>H ...##");
        model->rules.steering = steering;
        scenario_play(model, "......");
        scenario_expect(model, "*.### ....H ...##");
        scenario_play(model, steering == STEERING_ABSOLUTE ? "L." : "L.L.");
        scenario_expect(model, "*.### ...H. ...##");
    }
}

static void only_a_peaceful_game_can_be_retired_from(void **state) {
    SnakeModel *model = *state;
    for (Mode mode = MODE_CLASSIC; mode <= MODE_PEACEFUL; mode++) {
        scenario_draw_in(model, mode, "*... >H.. ....");
        snake_model_retire(model);
        scenario_expect(model, "*... >H.. ....");
        assert_int_equal(model->players[PLAYER_ONE].state,
                         mode == MODE_PEACEFUL ? STATE_RETIRED : STATE_PLAYING);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEL_TEST(a_goal_ends_every_mode_on_that_fly),
        MODEL_TEST(rush_counts_ten_seconds_down_and_ends_after_frame_1440),
        MODEL_TEST(a_golden_fly_is_five_points_but_one_fly),
        MODEL_TEST(frenzy_speeds_up_with_each_third_fly_as_far_as_24),
        MODEL_TEST(a_stone_is_a_wall),
        MODEL_TEST(a_stone_finds_the_only_fair_cell),
        MODEL_TEST(no_stone_plugs_the_gap_beside_the_body),
        MODEL_TEST(the_head_comes_out_at_the_twin_and_the_body_follows),
        MODEL_TEST(a_pair_leaves_together_as_one_missed_fly),
        MODEL_TEST(a_blocked_exit_gives_half_a_second_to_turn),
        MODEL_TEST(with_room_for_one_fly_it_comes_alone),
        MODEL_TEST(no_pair_lands_in_a_corridor_that_the_snake_must_follow),
        MODEL_TEST(a_restless_fly_shows_its_hop_and_stays_if_the_cell_is_taken),
        MODEL_TEST(a_peaceful_snake_waits_until_it_is_steered),
        MODEL_TEST(one_key_frees_a_snake_that_turned_into_a_wall),
        MODEL_TEST(a_shut_in_snake_sheds_just_enough),
        MODEL_TEST(in_a_dead_end_it_sheds_to_its_head_and_turns_round),
        MODEL_TEST(only_a_peaceful_game_can_be_retired_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
