/* The rules of the plain game, on text boards. */
#include "options/options.h"
#include "support/check.h"
#include "support/scenario.h"

static void starts_at_the_bottom_centre_heading_up(void **state) {
    SnakeModel *model = *state;
    Rules rules = scenario_rules();
    rules.maze.width = 7;
    snake_model_start(model, &rules, 1);
    assert_true(cell_equals(serpent_head(&model->players[PLAYER_ONE]), (Cell){3, 15}));
    assert_true(cell_equals(body_segment(&model->players[PLAYER_ONE].body, 2).cell, (Cell){3, 17}));
    assert_int_equal(model->players[PLAYER_ONE].turns.heading, DIRECTION_UP);
    assert_int_equal(model->swarm.count, 1);
}

static void the_edge_ends_the_game_and_the_snake_stays(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*... .>H. ....");
    scenario_play(model, "....");
    scenario_expect(model, "*... ..>H ....");
    assert_int_equal(model->players[PLAYER_ONE].state, STATE_HIT_WALL);
    assert_int_equal(model->frame, 2);
    assert_true(cell_equals(model->players[PLAYER_ONE].final_cell, (Cell){4, 1}));
}

static void the_tail_waits_for_the_moves_after_a_meal(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*....... >H*..... ........");
    scenario_play(model, ".");
    scenario_expect(model, "*....... .>H..... ........");
    scenario_play(model, "..");
    scenario_expect(model, "*....... .>>>H... ........");
    scenario_play(model, ".");
    scenario_expect(model, "*....... ..>>>H.. ........");
}

static void growth_adds_up_and_both_scorings_follow(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*......... >H**...... ..........");
    scenario_play(model, ".......");
    scenario_expect(model, "*......... ...>>>>>H. ..........");
    assert_int_equal(snake_model_score(model, PLAYER_ONE), 2);
    model->rules.scoring = SCORING_LENGTH_SQUARED;
    assert_int_equal(snake_model_score(model, PLAYER_ONE), 36);
}

static void length_four_circles_a_square(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*... .>v. .H<.");
    scenario_play(model, "U.R.D.L.");
    scenario_expect(model, "*... .>v. .H<.");
    assert_int_equal(model->players[PLAYER_ONE].state, STATE_PLAYING);
}

static void length_four_dies_there_while_growing(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*... >>v. .*H.");
    scenario_play(model, "L.U.");
    scenario_expect(model, "*... .>v. .H<.");
    assert_int_equal(model->players[PLAYER_ONE].state, STATE_HIT_SELF);
}

static void length_five_dies_there(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*... >>v. .H<.");
    scenario_play(model, "U.");
    assert_int_equal(model->players[PLAYER_ONE].state, STATE_HIT_SELF);
    assert_true(cell_equals(model->players[PLAYER_ONE].final_cell, (Cell){1, 1}));
}

static void a_snake_that_fills_the_floor_from_the_start_wins(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "### #H# #^#");
    scenario_play(model, ".");
    assert_int_equal(model->players[PLAYER_ONE].state, STATE_FILLED);
    scenario_expect(model, "### #H# #^#");
}

static void the_last_free_cell_gets_the_fly_and_none_is_a_win(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, ">>v H<< *..");
    model->players[PLAYER_ONE].growth_owed = 5;
    scenario_play(model, "D.R.");
    scenario_expect(model, ">>v v<< >H*");
    scenario_play(model, ".");
    assert_int_equal(model->players[PLAYER_ONE].state, STATE_FILLED);
    assert_int_equal(model->swarm.count, 0);
}

static void a_fly_leaves_when_its_time_is_up_and_another_comes(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*....... >H...... ........");
    model->swarm.flies[0].frames_left = 2;
    scenario_play(model, ".");
    assert_int_equal(model->missed, 0);
    scenario_play(model, ".");
    assert_int_equal(model->missed, 1);
    assert_int_equal(model->swarm.count, 1);
}

static void a_fly_can_be_eaten_in_its_last_frame(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, ".... >H*. ....");
    model->swarm.flies[0].frames_left = 1;
    scenario_play(model, ".");
    assert_int_equal(model->players[PLAYER_ONE].eaten, 1);
    assert_int_equal(model->missed, 0);
}

static void wrapping_edges_lead_to_the_other_side(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "..>H .*.. ....");
    model->rules.walls = WALLS_WRAP;
    scenario_play(model, ".");
    scenario_expect(model, "H..> .*.. ....");
    scenario_play(model, "U.");
    scenario_expect(model, "^... .*.. H...");
}

static void a_maze_wall_ends_the_game(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*... >H#. ....");
    scenario_play(model, ".");
    assert_int_equal(model->players[PLAYER_ONE].state, STATE_HIT_WALL);
}

static void sealed_floor_gets_no_fly_and_need_not_be_filled(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "..... ##### >>H*.");
    model->players[PLAYER_ONE].growth_owed = 2;
    scenario_play(model, ".");
    scenario_expect(model, "..... ##### >>>H*");
    scenario_play(model, ".");
    assert_int_equal(model->players[PLAYER_ONE].state, STATE_FILLED);
}

static void count_moves(void *count, const SnakeModel *model, ModelEvent event) {
    *(int *)count += event.kind == EVENT_MOVED;
}

static void every_speed_is_exact_over_a_minute_of_uneven_ticks(void **state) {
    SnakeModel *model = *state;
    Rules rules = scenario_rules();
    rules.walls = WALLS_WRAP;
    rules.length_increment = 0;
    int moves = 0;
    snake_model_observe(model, (Observer){count_moves, &moves});
    for (rules.speed = 1; rules.speed <= FRAMES_PER_SECOND; rules.speed++, moves = 0) {
        snake_model_start(model, &rules, 1);
        for (int tick = 0; tick < 600; tick++) {
            snake_model_advance(model, 41000, INT32_MAX);
            snake_model_advance(model, 59000, INT32_MAX);
            assert_int_equal(moves, model->frame * rules.speed / 24);
        }
        assert_int_equal(moves, 60 * rules.speed);
    }
}

static void a_stall_is_not_caught_up(void **state) {
    SnakeModel *model = *state;
    Rules rules = scenario_rules();
    snake_model_start(model, &rules, 1);
    assert_false(snake_model_advance(model, 250001, INT32_MAX));
    assert_int_equal(model->frame, 0);
    assert_true(snake_model_advance(model, 250000, INT32_MAX));
    assert_int_equal(model->frame, 6);
}

static void note_event(void *log, const SnakeModel *model, ModelEvent event) {
    text_print(log, "%d", event.kind);
}

static void observers_hear_events_in_order_until_forgotten(void **state) {
    SnakeModel *model = *state;
    Text log = {0};
    char expected[16];
    scenario_draw(model, "*... .... >H..");
    snake_model_observe(model, (Observer){note_event, &log});
    scenario_play(model, "D.");
    snake_model_forget_observers(model);
    scenario_draw(model, "*... .... >H..");
    snprintf(expected, sizeof expected, "%d%d%d", EVENT_STEERED, EVENT_ENDED, EVENT_FRAME_DONE);
    assert_string_equal(log.bytes, expected);
    text_free(&log);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEL_TEST(starts_at_the_bottom_centre_heading_up),
        MODEL_TEST(the_edge_ends_the_game_and_the_snake_stays),
        MODEL_TEST(the_tail_waits_for_the_moves_after_a_meal),
        MODEL_TEST(growth_adds_up_and_both_scorings_follow),
        MODEL_TEST(length_four_circles_a_square),
        MODEL_TEST(length_four_dies_there_while_growing),
        MODEL_TEST(length_five_dies_there),
        MODEL_TEST(a_snake_that_fills_the_floor_from_the_start_wins),
        MODEL_TEST(the_last_free_cell_gets_the_fly_and_none_is_a_win),
        MODEL_TEST(a_fly_leaves_when_its_time_is_up_and_another_comes),
        MODEL_TEST(a_fly_can_be_eaten_in_its_last_frame),
        MODEL_TEST(wrapping_edges_lead_to_the_other_side),
        MODEL_TEST(a_maze_wall_ends_the_game),
        MODEL_TEST(sealed_floor_gets_no_fly_and_need_not_be_filled),
        MODEL_TEST(every_speed_is_exact_over_a_minute_of_uneven_ticks),
        MODEL_TEST(a_stall_is_not_caught_up),
        MODEL_TEST(observers_hear_events_in_order_until_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
