/* Repainting only what changed must give the picture that repainting everything would. */
#include "base/memory.h"
#include "support/check.h"
#include "support/player.h"

/* Two players do the same. One is painted whole each time, and one as the game would be; a third
 * picture gets only the patches that the second reports, as a window does. */
typedef struct {
    Player *partial;
    Player *whole;
    Picture window;
    int partial_pictures;
} Twins;

static void copy_patches(Twins *twins, const Patches *patches) {
    cairo_t *cairo = cairo_create(twins->window.image);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_surface(cairo, twins->partial->picture.image, 0, 0);
    for (int32_t i = 0; i < patches->count; i++) {
        Box box = patches->boxes[i];
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
        cairo_fill(cairo);
    }
    cairo_destroy(cairo);
}

static void compare(Twins *twins) {
    Patches patches = player_look(twins->partial);
    twins->partial_pictures += patches.count > 0 && !patches.is_everything;
    copy_patches(twins, &patches);
    player_repaint_all(twins->whole);
    player_look(twins->whole);
    if (!picture_equals(&twins->window, &twins->whole->picture)) {
        cairo_surface_write_to_png(twins->window.image, "partial.png");
        cairo_surface_write_to_png(twins->whole->picture.image, "whole.png");
        fail_msg("partial.png and whole.png differ at frame %d", twins->whole->model->frame);
    }
}

static void wait_and_compare(Twins *twins, double seconds) {
    player_wait(twins->partial, seconds);
    player_wait(twins->whole, seconds);
    compare(twins);
}

static void press_and_compare(Twins *twins, const char *key) {
    player_press(twins->partial, key);
    player_press(twins->whole, key);
    wait_and_compare(twins, 0.05);
}

static void focus_and_compare(Twins *twins, const char *label) {
    player_focus(twins->partial, label);
    player_focus(twins->whole, label);
    wait_and_compare(twins, 0.05);
}

static void compare_menus(Twins *twins) {
    /* The item to move to, if any, and the key to press there. */
    const char *const steps[][2] = {
        {"Options", "Enter"}, {"Board size", "Right"}, {"Game", "Enter"},
        {"Keys", "Enter"},    {"W", "Enter"},          {NULL, "P"},
        {NULL, "Escape"},     {NULL, "Escape"},        {"Watch, race or share", "M"}};
    for (int frame = 0; frame < 36; frame++) {
        wait_and_compare(twins, 1.0 / FRAMES_PER_SECOND);
    }
    assert_string_equal(player_screen(twins->partial), "result");
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        if (steps[i][0] != NULL) {
            focus_and_compare(twins, steps[i][0]);
        }
        press_and_compare(twins, steps[i][1]);
    }
}

static Player *twin_start(const char *flags, Viewport viewport) {
    Player *player = player_new();
    player_start(player, flags);
    picture_resize(&player->picture, viewport.width, viewport.height);
    snake_set_viewport(player->snake, viewport);
    return player;
}

static Twins twins_start(const char *flags, Viewport viewport) {
    Twins twins = {twin_start(flags, viewport), twin_start(flags, viewport)};
    picture_resize(&twins.window, viewport.width, viewport.height);
    return twins;
}

static void twins_free(Twins *twins) {
    picture_free(&twins->window);
    player_free(twins->partial);
    player_free(twins->whole);
}

/* Plays to the end of the game and on through its dialog, or else for `most_pictures`. */
static void compare_game(const char *flags, Viewport viewport, int most_pictures) {
    Twins twins = twins_start(flags, viewport);
    Random random = random_start(1, 1);
    for (int i = 0; i < most_pictures && snake_model_is_playing(twins.whole->model); i++) {
        /* Now and then several moves pass between two pictures. */
        wait_and_compare(&twins, random_between(&random, 0, 19) == 0 ? 0.55 : 0.037);
    }
    if (most_pictures == INT32_MAX) {
        compare_menus(&twins);
    }
    assert_true(twins.partial_pictures > 50);
    twins_free(&twins);
}

static void a_whole_garden_game(void **state) {
    compare_game("autopilot seed=1 width=10 height=8 speed=11 max-flies=6", (Viewport){400, 400, 1},
                 INT32_MAX);
}

static void a_whole_classic_game(void **state) {
    compare_game("autopilot seed=2 width=8 height=8 speed=16 theme=classic",
                 (Viewport){400, 400, 1}, INT32_MAX);
}

static void a_whole_smooth_game_that_wraps_at_an_odd_scale(void **state) {
    compare_game("autopilot seed=3 width=7 height=6 speed=7 walls=wrap motion=smooth theme=dusk "
                 "initial-length=1",
                 (Viewport){451, 533, 1.25}, INT32_MAX);
}

static void a_maze_with_reduced_motion(void **state) {
    compare_game(
        "autopilot seed=4 maze=rooms walls=wrap speed=24 motion=reduced theme=high-contrast",
        (Viewport){500, 420, 1}, 300);
}

static void tiny_cells_with_enlarged_flies(void **state) {
    compare_game("autopilot seed=5 width=70 height=60 speed=24 max-flies=10 length-increment=20",
                 (Viewport){360, 360, 1}, 400);
}

static void huge_cells(void **state) {
    compare_game("autopilot seed=6 width=6 height=6 speed=5", (Viewport){1000, 1060, 2}, 80);
}

static void a_whole_game_of_stones_with_a_goal(void **state) {
    compare_game("autopilot seed=1 mode=stones goal=12 width=10 height=8 speed=11",
                 (Viewport){400, 400, 1}, INT32_MAX);
}

static void the_last_seconds_of_a_rush(void **state) {
    compare_game("autopilot seed=1 mode=rush width=9 height=9 speed=3 length-increment=1",
                 (Viewport){300, 340, 1}, 1000);
}

static void each_mode_gliding_plain_and_tiny(void **state) {
    const char *const looks[] = {
        "width=9 height=8 walls=wrap motion=smooth", "maze=rooms theme=classic",
        "width=60 height=50 motion=reduced theme=dusk", "width=50 height=50"};
    for (size_t i = COUNT_OF(looks); i < MODE_COUNT * COUNT_OF(looks); i++) {
        char flags[160];
        snprintf(flags, sizeof flags, "autopilot seed=%zu speed=13 max-flies=10 mode=%s %s", i,
                 OPTION_TABLE[OPTION_MODE].choices[i / COUNT_OF(looks)].token,
                 looks[i % COUNT_OF(looks)]);
        compare_game(flags, (Viewport){341, 363, 1}, 150);
    }
}

static void a_peaceful_snake_that_keeps_shedding(void **state) {
    compare_game("autopilot seed=2 mode=peaceful width=8 height=8 speed=20 length-increment=50 "
                 "theme=classic",
                 (Viewport){300, 340, 1}, 300);
}

static void crashes_into_each_side_and_the_snake_itself(void **state) {
    const char *const games[][2] = {
        {"width=8 height=8", "Up"},
        {"width=8 height=8 motion=smooth", "Left"},
        {"width=70 height=60 initial-length=30", "Right"},
        {"width=8 height=8 theme=classic", "Left Down"},
        {"width=8 height=12 initial-length=6 walls=wrap", "Left Down Right"},
        {"rival=easy width=12 height=12", "Left"},
        {"players=2 width=12 height=12", "Up"}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        char flags[80];
        snprintf(flags, sizeof flags, "seed=1 speed=24 %s", games[i][0]);
        Twins twins = twins_start(flags, (Viewport){400, 420, 1});
        press_and_compare(&twins, games[i][1]);
        while (!player_is_on(twins.partial, "ending")) {
            assert_true(twins.partial->now < 9L * MICROSECONDS);
            wait_and_compare(&twins, 0.2);
        }
        twins.partial_pictures = 0;
        while (player_is_on(twins.partial, "ending")) {
            wait_and_compare(&twins, 0.043);
        }
        assert_true(twins.partial_pictures > 10);
        twins_free(&twins);
    }
}

/* They wrap, have stones or portals, are turned, or have props larger than the cache's shapes. */
static void gardens_in_their_sceneries_and_their_crashes(void **state) {
    const struct {
        const char *flags;
        Viewport viewport;
    } games[] = {{"garden=3", {400, 400, 1}},
                 {"garden=8", {1000, 860, 2}},
                 {"garden=16", {320, 568, 1, true}},
                 {"garden=23", {320, 568, 1, true}}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Twins twins = twins_start(games[i].flags, games[i].viewport);
        player_catch(twins.partial, 6);
        player_catch(twins.whole, 6);
        const char *const turns[] = {"Up", "Left", "Down", "Right"};
        for (int turn = 0; !player_is_on(twins.partial, "ending"); turn++) {
            assert_true(turn < 200);
            press_and_compare(&twins, turns[turn / 3 % 4]);
        }
        twins.partial_pictures = 0;
        while (player_is_on(twins.partial, "ending")) {
            wait_and_compare(&twins, 0.043);
        }
        assert_true(twins.partial_pictures > 10);
        twins_free(&twins);
    }
}

static void notify_and_compare(Twins *twins, size_t number) {
    Problem problem;
    problem_set(&problem, "This is notice number %zu", number);
    snake_notify(twins->partial->snake, &problem);
    snake_notify(twins->whole->snake, &problem);
    compare(twins);
}

static void pauses_count_ins_and_notes(void **state) {
    const char *const games[] = {"seed=1 walls=wrap", "seed=2 walls=wrap motion=smooth theme=dusk",
                                 "seed=3 autopilot maze=rooms"};
    const char *const keys[] = {"M", "Left", "P", "Tab", "Space", "M", "M", "F1", "F1", "Up", "R"};
    for (size_t game = 0; game < COUNT_OF(games); game++) {
        Twins twins = twins_start(games[game], (Viewport){480, 440, 1});
        for (size_t i = 0; i < COUNT_OF(keys); i++) {
            press_and_compare(&twins, keys[i]);
            for (int picture = 0; picture < 5; picture++) {
                wait_and_compare(&twins, 0.13);
            }
            if (i % 3 == 2) {
                notify_and_compare(&twins, i);
            }
        }
        assert_true(twins.partial_pictures > 10);
        twins_free(&twins);
    }
}

static int greatest_difference(Colour a, Colour b) {
    int most = 0;
    for (int shift = 8; shift < 32; shift += 8) {
        int difference = abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF));
        most = difference > most ? difference : most;
    }
    return most;
}

/* The two differ a little in how they shade an edge, but never by a pixel's whole colour. */
static void the_shape_cache_paints_what_cairo_would(void **state) {
    enum { SIDE = 480 };
    Twins twins = twins_start("autopilot seed=1 mode=portals width=12 height=10 max-flies=4",
                              (Viewport){SIDE, SIDE, 1});
    cairo_canvas_bypass_cache(twins.whole->picture.canvas);
    for (int picture = 0; picture < 8; picture++) {
        player_wait(twins.partial, 0.7);
        player_wait(twins.whole, 0.7);
        player_look(twins.partial);
        player_look(twins.whole);
        int total = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            Point point = {i % SIDE, floor((double)i / SIDE)};
            int difference = greatest_difference(picture_at(&twins.partial->picture, point),
                                                 picture_at(&twins.whole->picture, point));
            assert_in_range(difference, 0, 90);
            total += difference;
        }
        assert_in_range(total, 1, SIDE * SIDE / 5);
    }
    twins_free(&twins);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_garden_game),
        cmocka_unit_test(a_whole_classic_game),
        cmocka_unit_test(a_whole_smooth_game_that_wraps_at_an_odd_scale),
        cmocka_unit_test(a_maze_with_reduced_motion),
        cmocka_unit_test(tiny_cells_with_enlarged_flies),
        cmocka_unit_test(huge_cells),
        cmocka_unit_test(a_whole_game_of_stones_with_a_goal),
        cmocka_unit_test(the_last_seconds_of_a_rush),
        cmocka_unit_test(each_mode_gliding_plain_and_tiny),
        cmocka_unit_test(a_peaceful_snake_that_keeps_shedding),
        cmocka_unit_test(crashes_into_each_side_and_the_snake_itself),
        cmocka_unit_test(gardens_in_their_sceneries_and_their_crashes),
        cmocka_unit_test(the_shape_cache_paints_what_cairo_would),
        cmocka_unit_test(pauses_count_ins_and_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
