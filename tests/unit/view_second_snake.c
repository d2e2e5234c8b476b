/* The second snake of a round and the ghost, as pictures and sounds. With SNAKE_PICTURES set, a
 * picture of each scene is left in the working folder. */
#include "autopilot/autopilot.h"
#include "autopilot/rival.h"
#include "base/memory.h"
#include "support/check.h"
#include "support/picture.h"
#include "support/scenario.h"
#include "view/board/ending.h"
#include "view/repaint/repainter.h"

enum { THEMES = THEME_HIGH_CONTRAST + 1 };

typedef struct {
    SnakeModel model;
    SnakeModel ghost;
    Autopilot autopilots[2];
    Rival rival;
    SnakeView view;
    Repainter repainter;
    Scene scene;
    Picture whole;
    Picture partial;
    int partial_pictures;
} Stage;

static int setup(void **state) {
    *state = memory_new(sizeof(Stage));
    return 0;
}

static int teardown(void **state) {
    Stage *stage = *state;
    picture_free(&stage->whole);
    picture_free(&stage->partial);
    free(stage);
    return 0;
}

static void show(Stage *stage, ThemeId theme, Motion motion, Viewport viewport) {
    stage->scene = (Scene){{theme, motion}, viewport, .since_end = ENDING_DURATION};
    stage->partial_pictures = 0;
    snake_model_observe(&stage->model, snake_view_watch(&stage->view, &stage->model));
    snake_model_observe(&stage->model, repainter_watch(&stage->repainter));
    picture_resize(&stage->whole, viewport.width, viewport.height);
    picture_resize(&stage->partial, viewport.width, viewport.height);
}

static void draw(Stage *stage) {
    snake_view_draw(&stage->view, stage->whole.canvas, &stage->scene);
}

static void keep_picture(const Stage *stage, const char *name) {
    char path[80];
    snprintf(path, sizeof path, "%s-%d.png", name, stage->scene.style.theme);
    if (getenv("SNAKE_PICTURES") != NULL) {
        cairo_surface_write_to_png(stage->whole.image, path);
    }
}

static int count_in(const Stage *stage, Cell cell, Colour colour) {
    return picture_count(&stage->whole, layout_cell_box(&stage->view.layout, cell), colour);
}

static uint32_t hash_of(const Stage *stage, Cell cell) {
    return picture_hash_in(&stage->whole, layout_cell_box(&stage->view.layout, cell));
}

static void start_round(Stage *stage, Rules rules, uint32_t seed) {
    rules.opponent = OPPONENT_HARD;
    snake_model_start(&stage->model, &rules, seed);
    snake_model_set_pilot(&stage->model, autopilot_begin(&stage->autopilots[0]));
    rival_join(&stage->rival, &stage->model);
}

/* The ghost has flies of its own, so that the two go different ways. */
static void start_race(Stage *stage, const Rules *rules, uint32_t seed) {
    snake_model_start(&stage->model, rules, seed);
    snake_model_start(&stage->ghost, rules, seed + 1);
    snake_model_set_pilot(&stage->model, autopilot_begin(&stage->autopilots[0]));
    snake_model_set_pilot(&stage->ghost, autopilot_begin(&stage->autopilots[1]));
}

static void advance(Stage *stage, int64_t elapsed, int32_t ghosts_last_frame) {
    snake_model_advance(&stage->model, elapsed, INT32_MAX);
    while (stage->scene.ghost != NULL && stage->ghost.state == STATE_PLAYING &&
           stage->ghost.frame < stage->model.frame && stage->ghost.frame < ghosts_last_frame) {
        snake_model_step(&stage->ghost);
    }
}

static Rules small_rules(void) {
    Rules rules = scenario_rules();
    rules.maze = (Maze){14, 10};
    return rules;
}

static void expect_snake(const Stage *stage, Seat seat) {
    const Theme *theme = theme_get(stage->scene.style.theme);
    Theme own = theme_for_seat(theme, seat);
    Theme other = theme_for_seat(theme, seat_opposite(seat));
    const Body *body = &seat_snake(&stage->model, seat)->body;
    assert_true(body->length > 10);
    assert_true(count_in(stage, body_segment(body, 0).cell, own.head) > 100);
    for (int32_t age = 1; age < body->length - 1; age++) {
        Cell cell = body_segment(body, age).cell;
        assert_true(count_in(stage, cell, own.body) > 40);
        assert_int_equal(count_in(stage, cell, other.body), 0);
        assert_true(seat == SEAT_FIRST || count_in(stage, cell, own.stripes) > 40);
    }
}

static void each_snake_is_on_its_own_cells_in_its_own_colours(void **state) {
    Stage *stage = *state;
    for (ThemeId theme = THEME_GARDEN; theme < (ThemeId)THEMES; theme++) {
        start_round(stage, small_rules(), 2);
        show(stage, theme, MOTION_REDUCED, (Viewport){600, 480, 1});
        while (
            stage->model.state == STATE_PLAYING &&
            (stage->model.snake.body.length < 12 || stage->model.second.snake.body.length < 12)) {
            snake_model_step(&stage->model);
        }
        draw(stage);
        keep_picture(stage, "round");
        expect_snake(stage, SEAT_FIRST);
        expect_snake(stage, SEAT_SECOND);
    }
}

static void only_the_second_snake_is_striped(void **state) {
    Stage *stage = *state;
    for (ThemeId theme = THEME_GARDEN; theme < (ThemeId)THEMES; theme++) {
        scenario_draw(&stage->model,
                      "*........... >>>>>>>>>>>H ............ >>>>>>>>>>>S ............");
        show(stage, theme, MOTION_REDUCED, (Viewport){600, 400, 1});
        draw(stage);
        Colour stripes = theme_get(theme)->second_stripes;
        Box first = box_inset(layout_cell_box(&stage->view.layout, (Cell){4, 1}),
                              0.3 * stage->view.layout.cell);
        Box second = box_inset(layout_cell_box(&stage->view.layout, (Cell){4, 3}),
                               0.3 * stage->view.layout.cell);
        assert_int_equal(picture_count(&stage->whole, first, stripes), 0);
        assert_true(picture_count(&stage->whole, second, stripes) > 40);
    }
}

static void each_crash_is_marked_and_heard(void **state) {
    Stage *stage = *state;
    const char *const pictures[] = {"*...... .>>H#.. ....... .>>S... ....... .......",
                                    "*...... .>>H... ....... .>>S#.. ....... .......",
                                    "*...... .>>H#.. ....... .>>S#.. ....... ......."};
    for (size_t i = 0; i < THEMES * COUNT_OF(pictures); i++) {
        Sound sound = SOUND_EAT;
        scenario_draw(&stage->model, pictures[i / THEMES]);
        show(stage, (ThemeId)(i % THEMES), MOTION_STANDARD, (Viewport){400, 400, 1});
        scenario_play(&stage->model, ".");
        draw(stage);
        keep_picture(stage, i / THEMES == 1 ? "crash" : "crashes");
        Colour danger = theme_get(stage->scene.style.theme)->danger;
        assert_int_equal(count_in(stage, (Cell){4, 1}, danger) > 0, i / THEMES != 1);
        assert_int_equal(count_in(stage, (Cell){4, 3}, danger) > 0, i / THEMES != 0);
        assert_true(snake_view_take_sound(&stage->view, &sound) && sound == SOUND_CRASH);
    }
}

static bool is_near_ghost(const Stage *stage, Cell cell) {
    const Body *body = &stage->ghost.snake.body;
    for (int32_t age = 0; age < body->length; age++) {
        if (rules_fewest_moves(&stage->ghost.rules, body_segment(body, age).cell, cell) <= 1) {
            return true;
        }
    }
    return false;
}

static void expect_ghost_in(Stage *stage, Cell cell, uint32_t without) {
    const Theme *theme = theme_get(stage->scene.style.theme);
    bool is_bare = board_at(&stage->model.board, cell) == CONTENT_FREE;
    if (body_covers(&stage->ghost.snake.body, cell) && is_bare) {
        assert_int_not_equal(hash_of(stage, cell), without);
        assert_int_equal(count_in(stage, cell, theme->body) + count_in(stage, cell, theme->head),
                         0);
    } else if (!is_near_ghost(stage, cell)) {
        assert_int_equal(hash_of(stage, cell), without);
    }
}

static void a_ghost_shows_its_snake_alone_in_none_of_the_players_colours(void **state) {
    Stage *stage = *state;
    Rules rules = small_rules();
    for (ThemeId theme = THEME_GARDEN; theme < (ThemeId)THEMES; theme++) {
        uint32_t without[14 * 10];
        start_race(stage, &rules, 1);
        show(stage, theme, MOTION_REDUCED, (Viewport){600, 480, 1});
        while (stage->model.frame < 70) {
            snake_model_step(&stage->model);
            snake_model_step(&stage->ghost);
        }
        draw(stage);
        for (int32_t i = 0; i < 14 * 10; i++) {
            without[i] = hash_of(stage, (Cell){i % 14, i / 14});
        }
        stage->scene.ghost = &stage->ghost;
        draw(stage);
        keep_picture(stage, "ghost");
        for (int32_t i = 0; i < 14 * 10; i++) {
            expect_ghost_in(stage, (Cell){i % 14, i / 14}, without[i]);
        }
    }
}

static void a_ghost_lies_beneath_the_player_and_fades_once_it_has_ended(void **state) {
    Stage *stage = *state;
    for (ThemeId theme = THEME_GARDEN; theme < (ThemeId)THEMES; theme++) {
        Colour body = theme_get(theme)->body;
        scenario_draw(&stage->model,
                      "*........... ............ >>>>>>>>>>>H ............ ............");
        scenario_draw(&stage->ghost,
                      "*........... ............ ....H....... ....^....... ....^.......");
        show(stage, theme, MOTION_REDUCED, (Viewport){600, 400, 1});
        draw(stage);
        int covered = count_in(stage, (Cell){4, 2}, body);
        uint32_t bare = hash_of(stage, (Cell){4, 3});
        uint32_t before = bare;
        stage->scene.ghost = &stage->ghost;
        for (stage->model.frame = 0; stage->model.frame <= 24; stage->model.frame += 8) {
            draw(stage);
            assert_int_equal(count_in(stage, (Cell){4, 2}, body), covered);
            assert_int_not_equal(hash_of(stage, (Cell){4, 3}), before);
            before = hash_of(stage, (Cell){4, 3});
        }
        assert_int_equal(before, bare);
    }
}

static void a_ghost_glides_between_frames_on_the_players_clock(void **state) {
    Stage *stage = *state;
    Rules rules = small_rules();
    rules.speed = 4;
    start_race(stage, &rules, 1);
    show(stage, THEME_CLASSIC, MOTION_SMOOTH, (Viewport){600, 480, 1});
    stage->scene.ghost = &stage->ghost;
    uint32_t before = 0;
    for (int picture = 0; picture < 30; picture++) {
        advance(stage, picture < 2 ? LONGEST_STEP : 20000, INT32_MAX);
        draw(stage);
        assert_int_not_equal(picture_hash(&stage->whole), before);
        before = picture_hash(&stage->whole);
    }
}

static void compare(Stage *stage) {
    Patches patches =
        repainter_paint(&stage->repainter, &stage->view, stage->partial.canvas, &stage->scene);
    stage->partial_pictures += !patches.is_everything;
    draw(stage);
    if (!picture_equals(&stage->partial, &stage->whole)) {
        cairo_surface_write_to_png(stage->partial.image, "partial.png");
        cairo_surface_write_to_png(stage->whole.image, "whole.png");
        fail_msg("partial.png and whole.png differ at frame %d", stage->model.frame);
    }
}

/* Now and then several moves pass between two pictures. */
static void compare_in_play(Stage *stage, int32_t ghosts_last_frame) {
    Random random = random_start(1, 1);
    for (int picture = 0; picture < 130 && stage->model.state == STATE_PLAYING; picture++) {
        bool is_late = random_between(&random, 0, 5) == 0;
        advance(stage, is_late ? random_between(&random, 0, LONGEST_STEP) : 37000,
                ghosts_last_frame);
        compare(stage);
    }
    assert_true(stage->partial_pictures > 30);
}

static void repainting_a_round_gives_the_whole_picture(void **state) {
    Stage *stage = *state;
    for (uint32_t i = 0; i < 2 * THEMES; i++) {
        Rules rules = small_rules();
        rules.maze = i == 4 ? (Maze){60, 50} : rules.maze;
        rules.walls = (Walls)(i % 3 == 0);
        rules.speed = i < THEMES ? 13 : 24;
        start_round(stage, rules, i + 1);
        show(stage, (ThemeId)(i % THEMES), (Motion)(i % 3), (Viewport){341, 303, 1});
        compare_in_play(stage, 0);
    }
}

static void repainting_a_race_gives_the_whole_picture_in_every_mode(void **state) {
    Stage *stage = *state;
    for (uint32_t i = 0; i < 2 * MODE_COUNT; i++) {
        Rules rules = small_rules();
        rules.maze = i == 7 ? (Maze){60, 50} : rules.maze;
        rules.mode = (Mode)(i % MODE_COUNT);
        rules.walls = (Walls)(i % 2);
        rules.speed = i < MODE_COUNT ? 13 : 24;
        rules.length_increment = rules.mode == MODE_PEACEFUL ? 40 : 4;
        start_race(stage, &rules, i + 1);
        show(stage, (ThemeId)(i % THEMES), (Motion)(i % 3), (Viewport){341, 303, 1});
        stage->scene.ghost = &stage->ghost;
        compare_in_play(stage, i % 3 == 0 ? INT32_MAX : 110);
    }
}

static void a_jump_leaves_no_sound_no_effect_and_no_stale_cell(void **state) {
    Stage *stage = *state;
    Sound sound = SOUND_EAT;
    scenario_draw(&stage->model, "*........ .>>H*.... ......... .>>S*.... ......... .........");
    show(stage, THEME_GARDEN, MOTION_STANDARD, (Viewport){400, 400, 1});
    scenario_play(&stage->model, "..");
    assert_int_equal(stage->view.sounds, 1U << SOUND_EAT | 1U << SOUND_SECOND_EATS);
    compare(stage);
    Box board = stage->view.layout.board;
    Colour spark = theme_get(THEME_GARDEN)->spark;
    assert_true(picture_count(&stage->whole, board, spark) > 0);
    snake_view_note_jump(&stage->view);
    assert_false(snake_view_take_sound(&stage->view, &sound));
    compare(stage);
    assert_int_equal(picture_count(&stage->whole, board, spark), 0);
}

#define STAGE_TEST(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(each_snake_is_on_its_own_cells_in_its_own_colours),
        STAGE_TEST(only_the_second_snake_is_striped),
        STAGE_TEST(each_crash_is_marked_and_heard),
        STAGE_TEST(a_ghost_shows_its_snake_alone_in_none_of_the_players_colours),
        STAGE_TEST(a_ghost_lies_beneath_the_player_and_fades_once_it_has_ended),
        STAGE_TEST(a_ghost_glides_between_frames_on_the_players_clock),
        STAGE_TEST(repainting_a_round_gives_the_whole_picture),
        STAGE_TEST(repainting_a_race_gives_the_whole_picture_in_every_mode),
        STAGE_TEST(a_jump_leaves_no_sound_no_effect_and_no_stale_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
