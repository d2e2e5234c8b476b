/* Ready and Paused hide no wall, stone, fly, twin or snake, whatever note they carry. */
#include "support/check.h"
#include "support/player.h"

static const Viewport VIEWPORTS[] = {
    {320, 320, 1}, {320, 568, 1}, {844, 340, 1}, {752, 620, 1}, {780, 1200, 2}};
static const char *const BOARDS[] = {"",
                                     "walls=wrap size=large",
                                     "width=6 height=6",
                                     "width=90 height=70",
                                     "width=60 height=8",
                                     "width=8 height=50",
                                     "cell-size=8",
                                     "mode=portals max-flies=4",
                                     "mode=stones",
                                     "mode=frenzy"};

/* A fly's ring, and anything in a tiny cell, reaches beyond the cell. */
static Box reach_of(const Layout *layout, Cell cell) {
    double beyond = fmax(layout->cell / 8, 8 * layout->unit - layout->cell / 2);
    return box_intersection(box_inset(layout_cell_box(layout, cell), -floor(beyond)),
                            layout->board);
}

static void expect_nothing_hidden(const Player *player, const char *flags) {
    const Layout *layout = player_layout(player);
    const Maze *maze = &player->model->rules.maze;
    Picture bare = {0};
    picture_resize(&bare, (int)layout->window.width, (int)layout->window.height);
    player_paint_board(player, bare.canvas);
    assert_true(box_encloses(layout->window, layout->board));
    assert_true(layout->has_side_bar ? !box_overlaps(layout->board, layout->bar)
                                     : layout->board.y >= layout->bar.height);
    for (int32_t at = 0; at < maze->width * maze->height; at++) {
        Cell cell = {at % maze->width, at / maze->width};
        Box box = reach_of(layout, cell);
        if (board_at(&player->model->board, cell) != CONTENT_FREE &&
            picture_hash_in(&player->picture, box) != picture_hash_in(&bare, box)) {
            fail_msg("%s in %g by %g hides cell %d, %d", flags, layout->window.width,
                     layout->window.height, cell.x, cell.y);
        }
    }
    picture_free(&bare);
}

static void check_window(Player *player, Viewport viewport, const char *flags) {
    player_resize(player, viewport);
    Box note = player_note_box(player);
    assert_true(player_note(player) == NULL || box_encloses(player_layout(player)->window, note));
    expect_nothing_hidden(player, flags);
}

static void check_every_window(Player *player, const char *flags) {
    for (size_t i = 0; i < COUNT_OF(VIEWPORTS); i++) {
        check_window(player, VIEWPORTS[i], flags);
    }
}

static void notify(Player *player, int length) {
    const char *words =
        "The settings could not be saved, because the disk is full. Make some room, "
        "and they will be saved with the next change. Until then they last only "
        "as long as this window stays open.";
    Problem problem;
    problem_set(&problem, "%.*s", length, words);
    snake_notify(player->snake, &problem);
}

/* With no files, the game shows its lesson. */
static void start_as_newcomer(Player *player, const char *flags) {
    player_kill(player);
    fake_reset(player->host);
    player_start(player, flags);
}

static void pause_after(Player *player, int32_t flies) {
    player_catch(player, flies);
    player_press(player, "P");
    assert_string_equal(player_screen(player), "ready");
}

/* With the lesson; then paused with no note, a short notice, and several long ones. */
static void check_game(Player *player, const char *board, size_t seed) {
    char flags[120];
    snprintf(flags, sizeof flags, "seed=%zu %s", seed, board);
    start_as_newcomer(player, flags);
    assert_non_null(player_note(player));
    check_every_window(player, flags);
    pause_after(player, 3);
    check_every_window(player, flags);
    notify(player, 31);
    check_every_window(player, flags);
    notify(player, 150);
    notify(player, 200);
    check_every_window(player, flags);
}

static void on_boards_of_every_shape_and_in_the_modes(void **state) {
    for (size_t seed = 0; seed < 2 * COUNT_OF(BOARDS); seed++) {
        check_game(*state, BOARDS[seed % COUNT_OF(BOARDS)], seed);
    }
}

static void in_every_maze(void **state) {
    size_t seed = 0;
    for (const Choice *maze = OPTION_TABLE[OPTION_MAZE].choices; maze->token != NULL; maze++) {
        char board[60];
        snprintf(board, sizeof board, "maze=%s", maze->token);
        check_game(*state, board, seed++);
    }
}

static void check_odd_windows(Player *player, Random *random, const char *flags) {
    for (int i = 0; i < 20; i++) {
        double scale = random_between(random, 4, 6) / 4.0;
        int32_t width = (int32_t)(scale * random_between(random, 260, 900));
        int32_t height = (int32_t)(scale * random_between(random, 260, 700));
        check_window(player, (Viewport){width, height, scale}, flags);
    }
}

static int32_t count_cells(const Board *board, Content content) {
    int32_t count = 0;
    for (int32_t at = 0; at < board->width * board->height; at++) {
        count += board_at(board, (Cell){at % board->width, at / board->width}) == content;
    }
    return count;
}

static void walls_stones_and_twins_show_at_many_window_sizes(void **state) {
    Player *player = *state;
    const struct {
        const char *flags;
        Content content;
        int32_t least_cells;
    } games[] = {{"seed=2 maze=thicket", CONTENT_BLOCKED, 10},
                 {"seed=3 mode=stones", CONTENT_STONE, 3},
                 {"seed=4 mode=portals max-flies=1", CONTENT_FLY, 2}};
    Random random = random_start(1, 1);
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        start_as_newcomer(player, games[i].flags);
        check_odd_windows(player, &random, games[i].flags);
        pause_after(player, 6);
        assert_true(count_cells(&player->model->board, games[i].content) >= games[i].least_cells);
        notify(player, 60);
        check_odd_windows(player, &random, games[i].flags);
    }
}

static void a_first_visit_on_a_low_screen_shows_the_board_at_its_playing_size(void **state) {
    Player *player = *state;
    for (int seed = 0; seed < 60; seed++) {
        char flags[20];
        snprintf(flags, sizeof flags, "seed=%d", seed);
        player_kill(player);
        fake_reset(player->host);
        player->host->has_touch_screen = seed % 2 == 0;
        player_start(player, flags);
        check_window(player, (Viewport){667, 300, 1, true}, flags);
        assert_non_null(player_note(player));
        Box waiting = player_layout(player)->board;
        player_press(player, "Up");
        player_look(player);
        assert_true(box_equals(waiting, player_layout(player)->board));
    }
}

static void the_two_keys_that_turn_are_pictured_side_by_side(void **state) {
    Player *player = *state;
    player_start(player, "steering=relative theme=garden");
    player_press(player, "F1");
    player_look(player);
    const PanelLayout *layout = player_panel_layout(player);
    Box keys = panel_layout_pixels(layout, layout->items[player_find(player, "These turn") - 1]);
    double starts[6] = {0};
    size_t count = 0;
    bool was_cap = false;
    for (int x = 0; x < keys.width; x++) {
        Box column = {keys.x + x, keys.y, 1, keys.height};
        bool is_cap = picture_count(&player->picture, column, theme_get(THEME_GARDEN)->button) > 0;
        if (is_cap && !was_cap) {
            assert_true(count < COUNT_OF(starts));
            starts[count++] = x;
        }
        was_cap = is_cap;
    }
    assert_int_equal(count, COUNT_OF(starts));
    assert_true(2 * (starts[1] - starts[0]) < starts[2] - starts[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(on_boards_of_every_shape_and_in_the_modes),
        PLAYER_TEST(in_every_maze),
        PLAYER_TEST(walls_stones_and_twins_show_at_many_window_sizes),
        PLAYER_TEST(a_first_visit_on_a_low_screen_shows_the_board_at_its_playing_size),
        PLAYER_TEST(the_two_keys_that_turn_are_pictured_side_by_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
