/* Keys and the turns that wait, on text boards. */
#include "support/check.h"
#include "support/scenario.h"

static void two_quick_keys_make_a_u_turn_over_two_moves(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*... ..H. ..^. ..^.");
    scenario_play(model, "LD..");
    scenario_expect(model, "*... .v<. .H.. ....");
}

static void at_most_three_turns_wait(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*..... ...... .....H .....^");
    for (int presses = 0; presses < 100; presses += 2) {
        scenario_play(model, "LU");
    }
    scenario_play(model, ".....");
    scenario_expect(model, "*..... .H<... ...... ......");
}

static void the_same_or_opposite_heading_takes_no_place(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*... ..H. ..^.");
    scenario_play(model, "UDUDLLRRD");
    assert_int_equal(model->players[PLAYER_ONE].turns.count, 2);
    scenario_play(model, "..");
    scenario_expect(model, "*... .v.. .H..");
}

static void short_snakes_do_not_swap_ends(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*... ..H. ..^.");
    scenario_play(model, "D.");
    scenario_expect(model, "*.H. ..^. ....");
    scenario_draw(model, "*... ..H. ....");
    scenario_play(model, "D.");
    scenario_expect(model, "*.H. .... ....");
}

static void relative_keys_turn_from_the_end_of_the_queue(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*... .H.. .^.. .^..");
    model->rules.steering = STEERING_RELATIVE;
    scenario_play(model, "URDRL...");
    scenario_expect(model, "*... ..v. ..>H ....");
}

static void steering_toward_a_heading_works_in_both_modes(void **state) {
    SnakeModel *model = *state;
    for (int mode = STEERING_ABSOLUTE; mode <= STEERING_RELATIVE; mode++) {
        scenario_draw(model, "*... .H<. ....");
        model->rules.steering = (Steering)mode;
        snake_model_steer_toward(model, PLAYER_ONE, DIRECTION_RIGHT);
        snake_model_steer_toward(model, PLAYER_ONE, DIRECTION_DOWN);
        scenario_play(model, ".");
        scenario_expect(model, "*... .v.. .H..");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEL_TEST(two_quick_keys_make_a_u_turn_over_two_moves),
        MODEL_TEST(at_most_three_turns_wait),
        MODEL_TEST(the_same_or_opposite_heading_takes_no_place),
        MODEL_TEST(short_snakes_do_not_swap_ends),
        MODEL_TEST(relative_keys_turn_from_the_end_of_the_queue),
        MODEL_TEST(steering_toward_a_heading_works_in_both_modes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
