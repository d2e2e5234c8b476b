/* How a ghost is drawn. */
#include "support/check.h"
#include "support/easel.h"
#include "support/scenario.h"

static uint32_t hash_of(const Easel *easel, Cell cell) {
    return picture_hash_in(&easel->whole, layout_cell_box(&easel->view.layout, cell));
}

/* The ghost has flies of its own, so that the two go different ways. */
static void start_race(Easel *easel, const Rules *rules, uint32_t seed) {
    snake_model_start(&easel->model, rules, seed);
    snake_model_start(&easel->ghost, rules, seed + 1);
    snake_model_set_pilot(&easel->model, autopilot_begin(&easel->autopilots[0]));
    snake_model_set_pilot(&easel->ghost, autopilot_begin(&easel->autopilots[1]));
}

static bool is_near_ghost(const Easel *easel, Cell cell) {
    const Body *body = &easel->ghost.players[PLAYER_ONE].body;
    for (int32_t age = 0; age < body->length; age++) {
        if (rules_fewest_moves(&easel->ghost.rules, body_segment(body, age).cell, cell) <= 1) {
            return true;
        }
    }
    return false;
}

static void expect_ghost_in(Easel *easel, Cell cell, uint32_t without) {
    const Theme *theme = theme_get(easel->scene.style.theme);
    bool is_bare = board_at(&easel->model.board, cell) == CONTENT_FREE;
    if (body_covers(&easel->ghost.players[PLAYER_ONE].body, cell) && is_bare) {
        assert_int_not_equal(hash_of(easel, cell), without);
        assert_int_equal(easel_pixels_in(easel, cell, theme->snakes[PLAYER_ONE].body) +
                             easel_pixels_in(easel, cell, theme->snakes[PLAYER_ONE].head),
                         0);
    } else if (!is_near_ghost(easel, cell)) {
        assert_int_equal(hash_of(easel, cell), without);
    }
}

static void a_ghost_shows_its_snake_alone_in_none_of_the_players_colours(void **state) {
    Easel *easel = *state;
    Rules rules = easel_small_rules();
    for (ThemeId theme = THEME_GARDEN; theme < (ThemeId)THEMES; theme++) {
        uint32_t without[14 * 10];
        start_race(easel, &rules, 1);
        easel_show(easel, theme, MOTION_REDUCED, (Viewport){600, 480, 1});
        while (easel->model.frame < 70) {
            snake_model_step(&easel->model);
            snake_model_step(&easel->ghost);
        }
        easel_draw(easel);
        for (int32_t i = 0; i < 14 * 10; i++) {
            without[i] = hash_of(easel, (Cell){i % 14, i / 14});
        }
        easel->scene.ghost = &easel->ghost;
        easel_draw(easel);
        for (int32_t i = 0; i < 14 * 10; i++) {
            expect_ghost_in(easel, (Cell){i % 14, i / 14}, without[i]);
        }
    }
}

static void a_ghost_lies_beneath_the_player_and_fades_once_it_has_ended(void **state) {
    Easel *easel = *state;
    for (ThemeId theme = THEME_GARDEN; theme < (ThemeId)THEMES; theme++) {
        Colour body = theme_get(theme)->snakes[PLAYER_ONE].body;
        scenario_draw(&easel->model,
                      "*........... ............ >>>>>>>>>>>H ............ ............");
        scenario_draw(&easel->ghost,
                      "*........... ............ ....H....... ....^....... ....^.......");
        easel_show(easel, theme, MOTION_REDUCED, (Viewport){600, 400, 1});
        easel_draw(easel);
        int covered = easel_pixels_in(easel, (Cell){4, 2}, body);
        uint32_t bare = hash_of(easel, (Cell){4, 3});
        uint32_t before = bare;
        easel->scene.ghost = &easel->ghost;
        for (easel->model.frame = 0; easel->model.frame <= 24; easel->model.frame += 8) {
            easel_draw(easel);
            assert_int_equal(easel_pixels_in(easel, (Cell){4, 2}, body), covered);
            assert_int_not_equal(hash_of(easel, (Cell){4, 3}), before);
            before = hash_of(easel, (Cell){4, 3});
        }
        assert_int_equal(before, bare);
    }
}

static void a_ghost_glides_between_frames_on_the_players_clock(void **state) {
    Easel *easel = *state;
    Rules rules = easel_small_rules();
    rules.speed = 4;
    start_race(easel, &rules, 1);
    easel_show(easel, THEME_CLASSIC, MOTION_SMOOTH, (Viewport){600, 480, 1});
    easel->scene.ghost = &easel->ghost;
    uint32_t before = 0;
    for (int picture = 0; picture < 30; picture++) {
        easel_advance(easel, picture < 2 ? LONGEST_STEP : 20000, INT32_MAX);
        easel_draw(easel);
        assert_int_not_equal(picture_hash(&easel->whole), before);
        before = picture_hash(&easel->whole);
    }
}

static void repainting_a_race_gives_the_whole_picture_in_every_mode(void **state) {
    Easel *easel = *state;
    for (uint32_t i = 0; i < 2 * MODE_COUNT; i++) {
        Rules rules = easel_small_rules();
        rules.maze = i == 7 ? (Maze){60, 50} : rules.maze;
        rules.mode = (Mode)(i % MODE_COUNT);
        rules.walls = (Walls)(i % 2);
        rules.speed = i < MODE_COUNT ? 13 : 24;
        rules.length_increment = rules.mode == MODE_PEACEFUL ? 40 : 4;
        start_race(easel, &rules, i + 1);
        easel_show(easel, (ThemeId)(i % THEMES), (Motion)(i % 3), (Viewport){341, 303, 1});
        easel->scene.ghost = &easel->ghost;
        easel_compare_in_play(easel, i % 3 == 0 ? INT32_MAX : 110);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(a_ghost_shows_its_snake_alone_in_none_of_the_players_colours),
        EASEL_TEST(a_ghost_lies_beneath_the_player_and_fades_once_it_has_ended),
        EASEL_TEST(a_ghost_glides_between_frames_on_the_players_clock),
        EASEL_TEST(repainting_a_race_gives_the_whole_picture_in_every_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
