/* The whole picture: it fits any window, moves evenly, and keeps what matters in sight. */
#include "support/check.h"
#include "support/sight.h"
#include "view/board/snake_pose.h"

static const Viewport VIEWPORTS[] = {{752, 620, 1},   {320, 320, 1},   {1504, 1240, 2},
                                     {1080, 1920, 3}, {1920, 1080, 3}, {1900, 333, 1}};

static Colour colour_of_cell(const Player *player, Cell cell) {
    return picture_at(&player->picture, box_centre(layout_cell_box(player_layout(player), cell)));
}

static Point centre_of_head(const SnakeModel *model) {
    BoardPainter painter = {.model = model,
                            .snake = &model->players[PLAYER_ONE],
                            .theme = theme_get(THEME_GARDEN),
                            .zoom = 1,
                            .glide = glide_of(model, false)};
    return snake_pose_of(&painter, LONG_AGO).head.centre;
}

static void all_four_corners_show_at_every_size_and_scale(void **state) {
    Player *player = *state;
    const char *const boards[] = {"width=6 height=6",   "width=200 height=200",
                                  "width=200 height=6", "width=7 height=199",
                                  "cell-size=64",       "cell-size=4"};
    for (size_t i = 0; i < COUNT_OF(boards) * COUNT_OF(VIEWPORTS); i++) {
        char flags[80];
        snprintf(flags, sizeof flags, "autopilot seed=1 theme=classic %s",
                 boards[i % COUNT_OF(boards)]);
        player_start(player, flags);
        player_resize(player, VIEWPORTS[i / COUNT_OF(boards)]);
        const Layout *layout = player_layout(player);
        const Maze *maze = &player->model->rules.maze;
        assert_true(box_encloses(layout->window, layout->board));
        assert_true(layout->board.y >= layout->bar.height);
        for (int corner = 0; corner < 4; corner++) {
            Cell cell = {corner % 2 * (maze->width - 1), corner / 2 * (maze->height - 1)};
            bool is_free = board_at(&player->model->board, cell) == CONTENT_FREE;
            assert_int_equal(colour_of_cell(player, cell), is_free ? 0xFFFFFFFF : 0x000000FF);
        }
    }
}

static void the_window_opens_at_the_cell_size_unless_the_screen_is_smaller(void **state) {
    Maze maze = {.width = 24, .height = 18};
    for (int32_t cell_size = 4; cell_size <= 64; cell_size++) {
        Size size = layout_window_size(&maze, cell_size, (Size){4000, 3000});
        Layout layout =
            layout_compute((Viewport){2 * size.width, 2 * size.height, 2}, &maze, cell_size, 0);
        assert_int_equal(layout.cell, 2 * cell_size);
        size = layout_window_size(&maze, cell_size, (Size){800, 560});
        assert_true(size.width <= 800 && size.height <= 560);
    }
    Size size = layout_window_size(&maze, OPTION_AUTO, (Size){4000, 3000});
    assert_int_equal(
        layout_compute((Viewport){size.width, size.height, 1}, &maze, OPTION_AUTO, 0).board.width,
        720);
}

static void classic_is_one_filled_square_a_cell(void **state) {
    Player *player = *state;
    const Theme *theme = theme_get(THEME_CLASSIC);
    player_start(player, "autopilot seed=1 theme=classic");
    player_wait(player, 5);
    player_look(player);
    for (int32_t at = 0; at < 24 * 18; at++) {
        Cell cell = {at % 24, at / 24};
        const Colour colours[] = {[CONTENT_FREE] = theme->ground,
                                  [CONTENT_SNAKE] = theme->snakes[PLAYER_ONE].body,
                                  [CONTENT_FLY] = 0x000000FF};
        bool is_head = cell_equals(cell, serpent_head(&player->model->players[PLAYER_ONE]));
        assert_int_equal(colour_of_cell(player, cell),
                         is_head ? theme->snakes[PLAYER_ONE].head
                                 : colours[board_at(&player->model->board, cell)]);
    }
}

static void the_head_glides_at_an_even_pace_at_every_speed(void **state) {
    Player *player = *state;
    for (int speed = 1; speed <= 24; speed++) {
        char flags[40];
        snprintf(flags, sizeof flags, "seed=1 height=100 speed=%d", speed);
        player_start(player, flags);
        double last_y = 0;
        for (int frame = 1; frame <= 72; frame++) {
            snake_model_step(player->model);
            double y = centre_of_head(player->model).y;
            assert_true(frame <= 24 || fabs(last_y - y - speed / 24.0) < 1e-9);
            last_y = y;
        }
    }
}

static void the_eyes_show_a_turn_before_the_next_frame(void **state) {
    Player *player = *state;
    player_start(player, "seed=1 speed=1");
    player_press(player, "Space");
    uint32_t before = sight_look(player);
    player_press(player, "Left");
    assert_false(player_look(player).is_everything);
    assert_int_equal(player->model->frame, 0);
    assert_int_not_equal(picture_hash(&player->picture), before);
}

static void only_smooth_motion_draws_between_frames(void **state) {
    Player *player = *state;
    const char *const flags[] = {"autopilot seed=1", "autopilot seed=1 motion=smooth"};
    for (int smooth = 0; smooth <= 1; smooth++) {
        int pictures = 0;
        player_start(player, flags[smooth]);
        player_wait(player, 1);
        player_look(player);
        for (int refresh = 0; refresh < 60; refresh++) {
            player_wait(player, 1.0 / 60);
            pictures += player_look(player).count > 0;
        }
        assert_int_equal(pictures, smooth ? 60 : 24);
        assert_int_equal(player->model->frame, 48);
    }
}

static void the_fatal_cell_is_marked(void **state) {
    Player *player = *state;
    player_start(player, "seed=1 maze=thicket motion=reduced");
    player_press(player, "Space");
    while (snake_model_is_playing(player->model)) {
        player_wait(player, 0.04);
    }
    player_look(player);
    Colour mark = colour_of_cell(player, player->model->players[PLAYER_ONE].final_cell);
    assert_true(mark >> 24 > (mark >> 16 & 0xFF) + 40); /* red, on a green hedge */
}

static void the_hint_of_a_pause_never_covers_the_head(void **state) {
    Player *player = *state;
    player_start(player, "seed=1 width=6 height=6 speed=24 walls=wrap");
    for (size_t move = 0; move < 12 * COUNT_OF(VIEWPORTS); move++) {
        player->model->players[PLAYER_ONE].growth_owed = 0;
        player_press(player, move % 2 == 0 ? "Right" : "Up");
        player_wait(player, 1.0 / 24);
        player_press(player, "P");
        player_resize(player, VIEWPORTS[move / 12]);
        Box head = layout_cell_box(player_layout(player),
                                   serpent_head(&player->model->players[PLAYER_ONE]));
        assert_string_equal(player_screen(player), "ready");
        assert_false(box_overlaps(head, player_panel_layout(player)->card));
        assert_true(player_panel_layout(player)->scale > 0.45);
    }
}

static void the_first_hint_and_its_lesson_leave_the_fly_in_sight(void **state) {
    Player *player = *state;
    for (int seed = 0; seed < 60; seed++) {
        char flags[24];
        snprintf(flags, sizeof flags, "seed=%d", seed);
        player_start(player, flags);
        player_look(player);
        Box fly = layout_cell_box(player_layout(player), player->model->swarm.flies[0].cell);
        assert_non_null(player_note(player));
        assert_false(box_overlaps(player_note_box(player), fly));
        assert_false(box_overlaps(player_panel_layout(player)->card, fly));
    }
}

static void expect_panel_fits_a_phone(Player *player) {
    const Viewport phones[] = {{720, 1280, 2}, {1280, 720, 2}};
    for (size_t phone = 0; phone < COUNT_OF(phones); phone++) {
        player_resize(player, phones[phone]);
        const PanelLayout *layout = player_panel_layout(player);
        assert_true(box_encloses(player_layout(player)->window, layout->card));
        for (int32_t i = 0; i < player_panel(player)->count; i++) {
            double side = fmin(layout->items[i].width, layout->items[i].height) * layout->scale / 2;
            assert_true(!panel_item_is_active(&player_panel(player)->items[i]) || side >= 44);
        }
    }
}

static void every_panel_fits_a_phone_with_buttons_of_44_pixels(void **state) {
    Player *player = *state;
    const char *const labels[] = {"Options",
                                  "Game",
                                  "Keys",
                                  "Look",
                                  "Back",
                                  "Play again",
                                  "Menu",
                                  "Scores and saves",
                                  "Best scores",
                                  "Back",
                                  "Calendar of medals",
                                  "Back",
                                  "Back",
                                  "Back to the game"};
    player_start(player, "seed=1");
    player_finish_game(player, 1);
    expect_panel_fits_a_phone(player);
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        player_choose(player, labels[i]);
        expect_panel_fits_a_phone(player);
    }
    assert_string_equal(player_screen(player), "ready");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(all_four_corners_show_at_every_size_and_scale),
        PLAYER_TEST(the_window_opens_at_the_cell_size_unless_the_screen_is_smaller),
        PLAYER_TEST(classic_is_one_filled_square_a_cell),
        PLAYER_TEST(the_head_glides_at_an_even_pace_at_every_speed),
        PLAYER_TEST(the_eyes_show_a_turn_before_the_next_frame),
        PLAYER_TEST(only_smooth_motion_draws_between_frames),
        PLAYER_TEST(the_fatal_cell_is_marked),
        PLAYER_TEST(the_hint_of_a_pause_never_covers_the_head),
        PLAYER_TEST(the_first_hint_and_its_lesson_leave_the_fly_in_sight),
        PLAYER_TEST(every_panel_fits_a_phone_with_buttons_of_44_pixels),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
