/* What the modes add to the board's picture, in every theme and with reduced motion. */
#include "support/check.h"
#include "support/picture.h"
#include "support/scenario.h"
#include "view/art/portal.h"
#include "view/board/board_view.h"
#include "view/board/snake_pose.h"

enum { CELL = 24 };
static const Colour GOLD = 0xFFC41FFF;

static void paint(const SnakeModel *model, ThemeId theme, Picture *picture) {
    const Maze *maze = &model->rules.maze;
    Layout layout = {.cell = CELL, .board = {0, 0, maze->width * CELL, maze->height * CELL}};
    BoardView view = {0};
    BoardPicture board;
    board_view_reset(&view);
    picture_resize(picture, maze->width * CELL, maze->height * CELL);
    board_view_compose(&view,
                       (BoardPainter){picture->canvas, model, &model->players[PLAYER_ONE],
                                      theme_get(theme), .is_calm = true, .cell_pixels = CELL,
                                      .zoom = 1, .time = 1, .glide = 1},
                       &layout, &board);
    picture_paint_board(&board);
}

static int pixels_in(const SnakeModel *model, ThemeId theme, Cell cell, Colour colour) {
    Picture picture = {0};
    paint(model, theme, &picture);
    int count = picture_count(&picture, (Box){cell.x * CELL, cell.y * CELL, CELL, CELL}, colour);
    picture_free(&picture);
    return count;
}

static bool shows_arrow(const SnakeModel *model, ThemeId theme, Cell cell) {
    return pixels_in(model, theme, cell, theme_get(theme)->ink) > 5;
}

static void stones_golden_flies_and_pairs_show_on_their_cells(void **state) {
    scenario_draw(*state, "o.G.*. ...... 1.2... ....>H 2.1...");
    for (ThemeId id = THEME_GARDEN; id <= THEME_HIGH_CONTRAST; id++) {
        assert_true(pixels_in(*state, id, (Cell){0, 0}, theme_get(id)->stone) > 40);
        assert_true(pixels_in(*state, id, (Cell){2, 0}, GOLD) > 20);
        assert_true(pixels_in(*state, id, (Cell){4, 0}, GOLD) == 0);
        assert_true(pixels_in(*state, id, (Cell){0, 2}, portal_colour(1)) > 20);
        assert_true(pixels_in(*state, id, (Cell){2, 4}, portal_colour(1)) > 20);
        assert_true(pixels_in(*state, id, (Cell){2, 2}, portal_colour(2)) > 20);
    }
}

static void every_mark_has_a_shape_of_its_own(void **state) {
    bool shapes[MAX_FLIES][CELL * CELL];
    for (int mark = 0; mark < MAX_FLIES; mark++) {
        Picture picture = {0};
        picture_resize(&picture, CELL, CELL);
        portal_paint_mark(picture.canvas, theme_get(THEME_CLASSIC), (Point){CELL / 2.0, CELL / 2.0},
                          CELL, mark + 1);
        for (int at = 0; at < CELL * CELL; at++) {
            Cell pixel = {at % CELL, at / CELL};
            shapes[mark][at] =
                picture_at(&picture, (Point){pixel.x, pixel.y}) == portal_colour(mark + 1);
        }
        picture_free(&picture);
        for (int other = 0; other < mark; other++) {
            assert_memory_not_equal(shapes[mark], shapes[other], sizeof *shapes);
        }
    }
}

static void a_portal_shows_its_way_out_and_then_a_gate_at_each_end(void **state) {
    for (ThemeId id = THEME_GARDEN; id <= THEME_HIGH_CONTRAST; id++) {
        scenario_draw_in(*state, MODE_PORTALS, ".......* >>>>H.1. ........ .1......");
        assert_true(shows_arrow(*state, id, (Cell){2, 3}));
        scenario_play(*state, "....");
        assert_true(pixels_in(*state, id, (Cell){5, 1}, portal_colour(1)) > 10);
        assert_true(pixels_in(*state, id, (Cell){1, 3}, portal_colour(1)) > 10);
        assert_true(pixels_in(*state, id, (Cell){2, 3}, portal_colour(1)) == 0);
    }
}

static void arrows_show_a_hop_and_the_ways_on_for_a_waiting_snake(void **state) {
    SnakeModel *model = *state;
    for (ThemeId id = THEME_GARDEN; id <= THEME_HIGH_CONTRAST; id++) {
        scenario_draw_in(model, MODE_PEACEFUL, "*.... ..... ..>>H ..... .....");
        assert_false(shows_arrow(model, id, (Cell){1, 0}) || shows_arrow(model, id, (Cell){4, 1}));
        scenario_play(model, ".");
        model->swarm.flies[0].hop = (Hop){HOP_AIMING, DIRECTION_RIGHT, 3};
        assert_true(shows_arrow(model, id, (Cell){1, 0}));
        assert_true(shows_arrow(model, id, (Cell){4, 1}) && shows_arrow(model, id, (Cell){4, 3}));
    }
}

static void the_board_counts_only_the_last_ten_seconds(void **state) {
    SnakeModel *model = *state;
    scenario_draw_in(model, MODE_RUSH, "*..... ...... ...... ...... ...... >H....");
    for (ThemeId id = THEME_GARDEN; id <= THEME_HIGH_CONTRAST; id++) {
        uint32_t before = 0;
        for (int seconds = 12; seconds > 0; seconds--) {
            Picture picture = {0};
            model->frame = (60 - seconds) * FRAMES_PER_SECOND;
            paint(model, id, &picture);
            assert_int_equal(picture_hash(&picture) == before, seconds == 11);
            before = picture_hash(&picture);
            picture_free(&picture);
        }
    }
}

static void frenzy_glides_by_just_its_speed_each_frame_as_that_rises(void **state) {
    SnakeModel *model = *state;
    for (int32_t first_speed = 1; first_speed <= FRAMES_PER_SECOND; first_speed++) {
        scenario_draw_in(model, MODE_FRENZY, "*............ >H*********.. .............");
        model->pace.speed = first_speed;
        while (model->players[PLAYER_ONE].eaten < 9) {
            double before = model->pace.moves + glide_of(model, false);
            int32_t speed = model->pace.speed;
            bool has_begun = model->pace.moves > 0;
            snake_model_step(model);
            double step = model->pace.moves + glide_of(model, false) - before;
            assert_true(!has_begun || fabs(step * FRAMES_PER_SECOND - speed) < 1e-6);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEL_TEST(stones_golden_flies_and_pairs_show_on_their_cells),
        MODEL_TEST(every_mark_has_a_shape_of_its_own),
        MODEL_TEST(a_portal_shows_its_way_out_and_then_a_gate_at_each_end),
        MODEL_TEST(arrows_show_a_hop_and_the_ways_on_for_a_waiting_snake),
        MODEL_TEST(the_board_counts_only_the_last_ten_seconds),
        MODEL_TEST(frenzy_glides_by_just_its_speed_each_frame_as_that_rises),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
