/* The gardens' sceneries: who has which, and that none gets in the way of play. */
#include "journey/days.h"
#include "journey/gardens.h"
#include "support/check.h"
#include "support/easel.h"
#include "support/sight.h"

enum { DAYS = 9, FIRST_DAY = 20270101, SCENERIES = GARDEN_COUNT + DAYS };

static const Viewport WINDOW = {600, 500, 1};
static const Viewport PHONE = {320, 568, 1, true};

/* They are numbered from 1: the gardens, and then enough days to have each day's scenery. */
static const Scenery *scenery_number(int32_t number) {
    return number <= GARDEN_COUNT ? scenery_of_garden(number)
                                  : scenery_of_day(FIRST_DAY + number - GARDEN_COUNT);
}

static void show(Easel *easel, int32_t number, Motion motion, Viewport viewport) {
    Rules rules = number <= GARDEN_COUNT
                      ? garden_rules(number, STEERING_ABSOLUTE)
                      : day_rules(FIRST_DAY + number - GARDEN_COUNT, STEERING_ABSOLUTE);
    snake_model_start(&easel->model, &rules, 1);
    snake_model_set_pilot(&easel->model, autopilot_begin(&easel->autopilots[0]));
    easel_show(easel, THEME_GARDEN, motion, viewport);
    easel->scene.scenery = scenery_number(number);
}

/* Draws the scenery and its life, with no snake or fly on it. */
static void draw_ground(Easel *easel) {
    BoardPicture board;
    snake_view_arrange(&easel->view, easel->whole.canvas, &easel->scene);
    snake_view_compose_board(&easel->view, easel->whole.canvas, &easel->scene, &board);
    board_paint_ground(&board);
}

/* The share of a cell's pixels whose contrast with that colour is above `ratio`. */
static double share_unlike(const Easel *easel, Cell cell, Colour colour, double ratio) {
    Box box = layout_cell_box(&easel->view.layout, cell);
    int count = 0;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            count += sight_contrast(picture_at(&easel->whole, (Point){box.x + x, box.y + y}),
                                    colour) > ratio;
        }
    }
    return count / (box.width * box.height);
}

static void expect(bool is_true, const char *fault, int32_t number, Cell cell) {
    if (!is_true) {
        fail_msg("in scenery %d, cell %d,%d %s", number, cell.x, cell.y, fault);
    }
}

static void check_cell(const Easel *easel, int32_t number, Cell cell) {
    const Theme *theme = &easel->view.board_theme;
    double solid = share_unlike(easel, cell, theme->ground, 2.2);
    if (maze_is_wall(&easel->model.rules.maze, cell)) {
        expect(solid > 0.6, "does not read as a wall", number, cell);
        return;
    }
    /* A fly is a dark shape, or by night a bright disc, of over a fifth of its cell. */
    expect(solid < 0.1, "could be taken for a wall or a fly", number, cell);
    const SnakeColours *snake = &theme->snakes[PLAYER_ONE];
    bool is_dark = easel->scene.scenery->landscape->is_dark;
    expect(share_unlike(easel, cell, is_dark ? theme->halo : theme->fly, 4) > 0.85, "hides a fly",
           number, cell);
    expect(share_unlike(easel, cell, is_dark ? snake->sheen : snake->outline, 2.2) > 0.85,
           "hides the snake", number, cell);
}

static void walls_stand_out_and_no_decoration_does(void **state) {
    Easel *easel = *state;
    const Maze *maze = &easel->model.rules.maze;
    for (int32_t number = 1; number <= SCENERIES; number++) {
        show(easel, number, MOTION_STANDARD, number % 2 == 0 ? WINDOW : PHONE);
        draw_ground(easel);
        for (int32_t i = 0; i < maze->width * maze->height; i++) {
            check_cell(easel, number, (Cell){i % maze->width, i / maze->width});
        }
    }
}

static void snakes_flies_stones_and_text_keep_their_contrast(void **state) {
    for (int32_t number = 1; number <= SCENERIES; number++) {
        const Scenery *scenery = scenery_number(number);
        Theme board = scenery_board_theme(scenery, theme_get(THEME_GARDEN));
        Theme window = scenery_window_theme(scenery, theme_get(THEME_GARDEN));
        for (int i = 0; i < 4; i++) {
            Colour ground = (i < 2 ? scenery->landscape->field : scenery->landscape->verge)[i % 2];
            sight_expect_contrast(board.snakes[PLAYER_ONE].body, ground, 2);
            sight_expect_contrast(board.snakes[PLAYER_ONE].head, ground, 1.9);
            sight_expect_contrast(board.stone, ground, 1.9);
            sight_expect_contrast(board.ink, ground, 4.5);
            sight_expect_contrast(scenery->landscape->is_dark ? board.halo : board.fly, ground,
                                  4.5);
            sight_expect_contrast(scenery_walls(scenery)->top, ground, 2.5);
        }
        sight_expect_contrast(window.bar_soft_ink, window.window, 4.5);
        sight_expect_contrast(window.bar_ink, window.bar_button, 4.5);
        sight_expect_contrast(board.edge, window.window, 2.4);
    }
}

static void each_garden_has_a_prop_of_its_own_and_each_day_a_new_landscape(void **state) {
    for (int32_t number = 1; number <= GARDEN_COUNT; number++) {
        for (int32_t other = 1; other < number; other++) {
            assert_ptr_not_equal(scenery_of_garden(number)->large.figure,
                                 scenery_of_garden(other)->large.figure);
        }
    }
    for (int32_t date = FIRST_DAY; date < FIRST_DAY + 30; date++) {
        assert_ptr_not_equal(scenery_of_day(date)->landscape, scenery_of_day(date + 1)->landscape);
    }
}

static void life_follows_the_games_frames(void **state) {
    Easel *easel = *state;
    for (int32_t number = GARDEN_COUNT + 1; number <= SCENERIES; number++) {
        uint32_t hashes[3];
        show(easel, number, MOTION_STANDARD, WINDOW);
        for (int i = 0; i < 3; i++) {
            easel->model.frame = i == 1 ? 20 : 0;
            draw_ground(easel);
            hashes[i] = picture_hash(&easel->whole);
        }
        assert_int_not_equal(hashes[0], hashes[1]);
        assert_int_equal(hashes[0], hashes[2]);
    }
}

static void other_themes_and_reduced_motion_stay_plain(void **state) {
    Easel *easel = *state;
    for (int look = 0; look < 2 * THEMES; look++) {
        show(easel, 23, look < THEMES ? MOTION_STANDARD : MOTION_REDUCED, WINDOW);
        easel->scene.style.theme = (ThemeId)(look % THEMES);
        easel_draw(easel);
        uint32_t with = picture_hash(&easel->whole);
        easel->scene.scenery = NULL;
        easel_draw(easel);
        assert_int_equal(picture_hash(&easel->whole) != with, look == THEME_GARDEN);
    }
}

static void repainting_any_scenery_equals_drawing_it(void **state) {
    Easel *easel = *state;
    for (int32_t number = 1; number <= GARDEN_COUNT; number++) {
        show(easel, number, MOTION_SMOOTH, number % 3 == 0 ? PHONE : (Viewport){401, 383, 1});
        for (int picture = 0; picture < 24; picture++) {
            easel_advance(easel, 130000, 0);
            easel_compare(easel);
        }
        assert_true(easel->partial_pictures > 20);
    }
    easel->scene.scenery = scenery_of_garden(1);
    easel_compare(easel);
}

static bool shows(Player *player, const Scenery *scenery) {
    player_look(player);
    return picture_at(&player->picture, (Point){1, 1}) == scenery->landscape->window;
}

static void a_garden_its_race_its_replay_and_a_day_show_their_sceneries(void **state) {
    Player *player = *state;
    const char *const ways_on[] = {"Race its ghost", "Watch the replay"};
    for (size_t i = 0; i < COUNT_OF(ways_on); i++) {
        player_start_afresh(player, "garden=5");
        assert_true(shows(player, scenery_of_garden(5)));
        player_finish_game(player, 2);
        player_choose_for_game(player, ways_on[i]);
        assert_true(i == 0 ? player_ghost(player) != NULL
                           : player_shown_model(player) != player->model);
        assert_true(shows(player, scenery_of_garden(5)));
    }
    player_start_afresh(player, "day=2027-01-31");
    assert_true(shows(player, scenery_of_day(20270131)));
    player_start_afresh(player, "seed=1");
    player_look(player);
    assert_int_equal(picture_at(&player->picture, (Point){1, 1}), theme_get(THEME_GARDEN)->window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(walls_stand_out_and_no_decoration_does),
        cmocka_unit_test(snakes_flies_stones_and_text_keep_their_contrast),
        cmocka_unit_test(each_garden_has_a_prop_of_its_own_and_each_day_a_new_landscape),
        EASEL_TEST(life_follows_the_games_frames),
        EASEL_TEST(other_themes_and_reduced_motion_stay_plain),
        EASEL_TEST(repainting_any_scenery_equals_drawing_it),
        PLAYER_TEST(a_garden_its_race_its_replay_and_a_day_show_their_sceneries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
