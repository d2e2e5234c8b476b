/* Checks the rule and the mode that the guide's exercises add. It fails unless their solutions are
 * applied, so only tests/system/test_exercises.py runs it. */
#include "options/options.h"
#include "support/check.h"
#include "support/scenario.h"

/* The rules that the flag --NAME VALUE gives. */
static Rules rules_with(const char *name, const char *value) {
    Options options = options_default();
    OptionId option;
    Problem problem = {0};
    assert_true(option_find(span_of(name), &option));
    assert_true(options_set(&options, option, span_of(value), &problem));
    return options_to_rules(&options);
}

static void extra_points_count_for_both_snakes(void **state) {
    SnakeModel *model = *state;
    Rules rules = rules_with("extra-points", "9");
    rules.opponent = OPPONENT_PERSON;
    snake_model_start(model, &rules, 1);
    serpent_eat(&model->players[PLAYER_ONE], 1);
    serpent_eat(&model->players[PLAYER_ONE], 1);
    serpent_eat(&model->players[PLAYER_TWO], 1);
    assert_int_equal(snake_model_score(model, PLAYER_ONE), 20);
    assert_int_equal(snake_model_score(model, PLAYER_TWO), 10);
}

static void a_diet_stops_the_growth_at_the_third_fly(void **state) {
    SnakeModel *model = *state;
    scenario_draw_in(model, rules_with("mode", "diet").mode,
                     "*........... >H***..*.... ............");
    scenario_play(model, ".....");
    scenario_expect(model, "*........... ...>>>H*.... ............");
    scenario_play(model, "....");
    scenario_expect(model, "*........... .....>>>>>H. ............");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEL_TEST(extra_points_count_for_both_snakes),
        MODEL_TEST(a_diet_stops_the_growth_at_the_third_fly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
