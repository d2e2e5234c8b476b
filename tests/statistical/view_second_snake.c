/* The second snake of a round, as pictures and sounds. */
#include "support/check.h"
#include "support/easel.h"
#include "support/scenario.h"

static void start_round(Easel *easel, Rules rules, uint32_t seed) {
    rules.opponent = OPPONENT_HARD;
    snake_model_start(&easel->model, &rules, seed);
    snake_model_set_pilot(&easel->model, autopilot_begin(&easel->autopilots[0]));
    rival_join(&easel->rival, &easel->model);
}

static void expect_snake(const Easel *easel, int player) {
    const Theme *theme = theme_get(easel->scene.style.theme);
    SnakeColours own = theme->snakes[player];
    SnakeColours other = theme->snakes[other_player(player)];
    const Body *body = &easel->model.players[player].body;
    assert_true(body->length > 10);
    assert_true(easel_pixels_in(easel, body_segment(body, 0).cell, own.head) > 100);
    for (int32_t age = 1; age < body->length - 1; age++) {
        Cell cell = body_segment(body, age).cell;
        assert_true(easel_pixels_in(easel, cell, own.body) > 40);
        assert_int_equal(easel_pixels_in(easel, cell, other.body), 0);
        assert_true(player == PLAYER_ONE || easel_pixels_in(easel, cell, own.stripes) > 40);
    }
}

static void each_snake_is_on_its_own_cells_in_its_own_colours(void **state) {
    Easel *easel = *state;
    for (ThemeId theme = THEME_GARDEN; theme < (ThemeId)THEMES; theme++) {
        start_round(easel, easel_small_rules(), 2);
        easel_show(easel, theme, MOTION_REDUCED, (Viewport){600, 480, 1});
        while (snake_model_is_playing(&easel->model) &&
               (easel->model.players[PLAYER_ONE].body.length < 12 ||
                easel->model.players[PLAYER_TWO].body.length < 12)) {
            snake_model_step(&easel->model);
        }
        easel_draw(easel);
        expect_snake(easel, PLAYER_ONE);
        expect_snake(easel, PLAYER_TWO);
    }
}

static void only_the_second_snake_is_striped(void **state) {
    Easel *easel = *state;
    for (ThemeId theme = THEME_GARDEN; theme < (ThemeId)THEMES; theme++) {
        scenario_draw(&easel->model,
                      "*........... >>>>>>>>>>>H ............ >>>>>>>>>>>S ............");
        easel_show(easel, theme, MOTION_REDUCED, (Viewport){600, 400, 1});
        easel_draw(easel);
        Colour stripes = theme_get(theme)->snakes[PLAYER_TWO].stripes;
        Box first = box_inset(layout_cell_box(&easel->view.layout, (Cell){4, 1}),
                              0.3 * easel->view.layout.cell);
        Box second = box_inset(layout_cell_box(&easel->view.layout, (Cell){4, 3}),
                               0.3 * easel->view.layout.cell);
        assert_int_equal(picture_count(&easel->whole, first, stripes), 0);
        assert_true(picture_count(&easel->whole, second, stripes) > 40);
    }
}

static void each_crash_is_marked_and_heard(void **state) {
    Easel *easel = *state;
    const char *const pictures[] = {"*...... .>>H#.. ....... .>>S... ....... .......",
                                    "*...... .>>H... ....... .>>S#.. ....... .......",
                                    "*...... .>>H#.. ....... .>>S#.. ....... ......."};
    for (size_t i = 0; i < THEMES * COUNT_OF(pictures); i++) {
        Sound sound = SOUND_EAT;
        scenario_draw(&easel->model, pictures[i / THEMES]);
        easel_show(easel, (ThemeId)(i % THEMES), MOTION_STANDARD, (Viewport){400, 400, 1});
        scenario_play(&easel->model, ".");
        easel_draw(easel);
        Colour danger = theme_get(easel->scene.style.theme)->danger;
        assert_int_equal(easel_pixels_in(easel, (Cell){4, 1}, danger) > 0, i / THEMES != 1);
        assert_int_equal(easel_pixels_in(easel, (Cell){4, 3}, danger) > 0, i / THEMES != 0);
        assert_true(snake_view_take_sound(&easel->view, &sound) && sound == SOUND_CRASH);
    }
}

static void repainting_a_round_gives_the_whole_picture(void **state) {
    Easel *easel = *state;
    for (uint32_t i = 0; i < 2 * THEMES; i++) {
        Rules rules = easel_small_rules();
        rules.maze = i == 4 ? (Maze){60, 50} : rules.maze;
        rules.walls = (Walls)(i % 3 == 0);
        rules.speed = i < THEMES ? 13 : 24;
        start_round(easel, rules, i + 1);
        easel_show(easel, (ThemeId)(i % THEMES), (Motion)(i % 3), (Viewport){341, 303, 1});
        easel_compare_in_play(easel, 0);
    }
}

static void a_jump_leaves_no_sound_no_effect_and_no_stale_cell(void **state) {
    Easel *easel = *state;
    Sound sound = SOUND_EAT;
    scenario_draw(&easel->model, "*........ .>>H*.... ......... .>>S*.... ......... .........");
    easel_show(easel, THEME_GARDEN, MOTION_STANDARD, (Viewport){400, 400, 1});
    scenario_play(&easel->model, "..");
    assert_int_equal(easel->view.sounds, 1U << SOUND_EAT | 1U << SOUND_SECOND_EATS);
    easel_compare(easel);
    Box board = easel->view.layout.board;
    Colour spark = theme_get(THEME_GARDEN)->spark;
    assert_true(picture_count(&easel->whole, board, spark) > 0);
    snake_view_note_jump(&easel->view);
    assert_false(snake_view_take_sound(&easel->view, &sound));
    easel_compare(easel);
    assert_int_equal(picture_count(&easel->whole, board, spark), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(each_snake_is_on_its_own_cells_in_its_own_colours),
        EASEL_TEST(only_the_second_snake_is_striped),
        EASEL_TEST(each_crash_is_marked_and_heard),
        EASEL_TEST(repainting_a_round_gives_the_whole_picture),
        EASEL_TEST(a_jump_leaves_no_sound_no_effect_and_no_stale_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
