/* The board on a phone: upright, turned, and with the bar at its side. */
#include "support/check.h"
#include "support/player.h"

static const Viewport UPRIGHT = {780, 1328, 2, true};
static const Viewport SIDEWAYS = {844, 340, 1, true};

static void start_on(Player *player, Viewport viewport, const char *flags) {
    player->host->has_touch_screen = true;
    fake_put(player->host, "habits.txt", span_of("snake habits 1\ntaught 1\n"));
    player_start(player, flags);
    player_resize(player, viewport);
}

static Point head_in_picture(const Player *player) {
    return box_centre(
        layout_cell_box(player_layout(player), serpent_head(&player->model->players[PLAYER_ONE])));
}

static void swipe(Player *player, Point from, Point way) {
    player_point(player, POINTER_DOWN, from, THUMB);
    player_point(player, POINTER_UP, point_along(from, way, 100), THUMB);
}

static void the_usual_board_stands_upright_with_large_cells(void **state) {
    Player *player = *state;
    player->host->has_touch_screen = true;
    player_start(player, "");
    player_resize(player, UPRIGHT);
    assert_non_null(player_note(player)); /* the lesson has room as well */
    const Layout *layout = player_layout(player);
    assert_true(layout->cell >= 20 * UPRIGHT.scale && !layout->is_turned);
    assert_true(head_in_picture(player).y > layout->board.y + 0.85 * layout->board.height);
    assert_int_equal(player_heading(player), DIRECTION_UP);
    player_resize(player, SIDEWAYS);
    assert_int_equal(player->model->rules.maze.width, 24);
    assert_null(fake_file(player->host, "settings.ini"));
}

static void stepping_one_side_of_the_upright_board_keeps_the_other(void **state) {
    Player *player = *state;
    start_on(player, UPRIGHT, "");
    player_open_options(player, "Board");
    player_step(player, "Width", 1);
    start_on(player, SIDEWAYS, "");
    assert_int_equal(player->model->rules.maze.width, 19);
    assert_int_equal(player->model->rules.maze.height, 24);
}

static void a_board_that_was_asked_for_keeps_its_shape_and_is_turned(void **state) {
    static const char *const FLAGS[] = {"size=medium", "width=24", "maze=rooms", "day=today",
                                        "daily"};
    Player *player = *state;
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        start_on(player, UPRIGHT, FLAGS[i]);
        assert_int_equal(player->model->rules.maze.width, 24);
        assert_int_equal(player->model->rules.maze.height, 18);
        assert_true(player_layout(player)->is_turned && player_layout(player)->cell >= 40);
    }
}

static void turning_the_phone_pauses_a_game_and_leaves_it_the_same(void **state) {
    Player *player = *state;
    start_on(player, UPRIGHT, "seed=1");
    player_catch(player, 1);
    player_resize(player, SIDEWAYS);
    assert_string_equal(player_screen(player), "ready");
    assert_int_equal(player->model->players[PLAYER_ONE].eaten, 1);
    assert_true(player_layout(player)->is_turned && player_layout(player)->cell == 18);
}

static void keys_swipes_and_clicks_follow_a_turned_picture(void **state) {
    Player *player = *state;
    for (int way = 0; way < 5; way++) {
        start_on(player, UPRIGHT,
                 way < 3 ? "seed=1 size=medium" : "seed=1 size=medium steering=relative");
        Point start = head_in_picture(player);
        player_press(player, "Space");
        player_wait(player, 0.4);
        Point corner = head_in_picture(player);
        assert_true(corner.x > start.x && corner.y == start.y);
        if (way == 0 || way == 3) {
            player_press(player, way == 0 ? "Down" : "Right");
        } else if (way == 1) {
            swipe(player, (Point){400, 300}, (Point){0, 1});
        } else if (way == 2) {
            player_click_at(player, (Point){corner.x, corner.y + 200});
        } else {
            player_tap(player, (Point){700, 300}, THUMB);
        }
        player_wait(player, 0.4);
        assert_true(head_in_picture(player).y > corner.y);
        assert_int_equal(player_heading(player), DIRECTION_RIGHT); /* as the replay has it */
    }
}

static void two_players_on_a_turned_board_have_the_half_where_their_snake_starts(void **state) {
    Player *player = *state;
    start_on(player, UPRIGHT, "seed=1 size=medium players=2");
    assert_true(head_in_picture(player).y < UPRIGHT.height / 2.0);
    swipe(player, (Point){600, 400}, (Point){0, -1});
    assert_int_equal(player_heading(player), DIRECTION_LEFT);
    assert_int_equal(player->model->players[PLAYER_TWO].turns.count, 0);
}

static void a_turned_picture_shows_the_model_and_repaints_whole(void **state) {
    static const char *const FLAGS[] = {"seed=1 maze=rooms mode=stones",
                                        "seed=1 size=medium mode=portals",
                                        "seed=1 maze=gates theme=classic"};
    Player *player = *state;
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        start_on(player, (Viewport){390, 664, 1, true}, FLAGS[i]);
        for (int32_t flies = 1; flies <= 6; flies++) {
            player_catch(player, flies);
            player_look(player);
            player_wait(player, 0.05);
            player_look(player);
            uint32_t patched = picture_hash(&player->picture);
            player_repaint_all(player);
            player_look(player);
            assert_int_equal(picture_hash(&player->picture), patched);
        }
        Box third = layout_cell_box(player_layout(player),
                                    body_segment(&player->model->players[PLAYER_ONE].body, 3).cell);
        assert_true(picture_count(&player->picture, third,
                                  theme_get(player_style(player).theme)->snakes[PLAYER_ONE].body) >
                    0);
        assert_true(cell_equals(layout_cell_at(player_layout(player), head_in_picture(player)),
                                serpent_head(&player->model->players[PLAYER_ONE])));
    }
}

static void sideways_the_board_has_the_height_and_the_bars_buttons_work(void **state) {
    Player *player = *state;
    start_on(player, SIDEWAYS, "seed=1");
    const Layout *layout = player_layout(player);
    assert_true(layout->board.height >= 0.95 * SIDEWAYS.height);
    assert_true(box_intersection(layout->board, layout->bar).width == 0);
    player_tap(player, player_locate(player, "Start", 0), THUMB);
    assert_string_equal(player_screen(player), "playing");
    player->hesitation += MICROSECONDS;
    player_tap(player, (Point){layout->bar.x + layout->bar.width - 22, 26}, THUMB);
    assert_string_equal(player_screen(player), "ready");
}

static void a_catch_and_a_crash_buzz_unless_muted_or_watched(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 2);
    int buzzes = player->host->buzz_count;
    assert_int_equal(buzzes, player->model->players[PLAYER_ONE].eaten + 1);
    player_choose_for_game(player, "Watch the replay");
    player_wait(player, 10);
    player_press(player, "Escape M R");
    player_finish_game(player, 2);
    assert_int_equal(player->host->buzz_count, buzzes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_usual_board_stands_upright_with_large_cells),
        PLAYER_TEST(stepping_one_side_of_the_upright_board_keeps_the_other),
        PLAYER_TEST(a_board_that_was_asked_for_keeps_its_shape_and_is_turned),
        PLAYER_TEST(turning_the_phone_pauses_a_game_and_leaves_it_the_same),
        PLAYER_TEST(keys_swipes_and_clicks_follow_a_turned_picture),
        PLAYER_TEST(two_players_on_a_turned_board_have_the_half_where_their_snake_starts),
        PLAYER_TEST(a_turned_picture_shows_the_model_and_repaints_whole),
        PLAYER_TEST(sideways_the_board_has_the_height_and_the_bars_buttons_work),
        PLAYER_TEST(a_catch_and_a_crash_buzz_unless_muted_or_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
