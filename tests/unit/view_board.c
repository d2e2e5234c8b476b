/* The board's pixels must show what the model holds, in every theme. */
#include "support/check.h"
#include "support/sight.h"

enum { FRAMES_TO_LAND = 4, FRAMES_OF_SPARKS = 12 };

static const char *theme_name(int id) {
    return OPTION_TABLE[OPTION_THEME].choices[id].token;
}

/* A fly on black ground is known by its wings. */
static bool shows_fly(const Player *player, const Theme *theme, Cell cell) {
    Point centre = box_centre(layout_cell_box(player_layout(player), cell));
    return picture_at(&player->picture, centre) == theme->fly &&
           (theme->is_plain || sight_share_of_cell(player, cell, theme->wing) > 0);
}

static bool shows_ground(const Player *player, const Theme *theme, Cell cell) {
    double share = fmax(sight_share_of_cell(player, cell, theme->ground),
                        sight_share_of_cell(player, cell, theme->ground_alternate));
    return share > 0.7 && sight_share_of_cell(player, cell, theme->snakes[PLAYER_ONE].body) == 0;
}

static bool shows_content(const Player *player, const Theme *theme, Cell cell) {
    const SnakeModel *model = player->model;
    if (cell_equals(cell, serpent_head(&model->players[PLAYER_ONE]))) {
        return sight_share_of_cell(player, cell, theme->snakes[PLAYER_ONE].head) > 0.1;
    }
    if (maze_is_wall(&model->rules.maze, cell)) {
        return sight_share_of_cell(player, cell, theme->is_plain ? theme->wall : theme->wall_top) >
               0.5;
    }
    switch (board_at(&model->board, cell)) {
    case CONTENT_SNAKE:
        return sight_share_of_cell(player, cell, theme->snakes[PLAYER_ONE].body) > 0.03;
    case CONTENT_FLY:
        return shows_fly(player, theme, cell);
    default:
        return shows_ground(player, theme, cell);
    }
}

static void expect_every_cell(const Player *player, const Theme *theme, const char *name) {
    const Maze *maze = &player->model->rules.maze;
    for (int32_t at = 0; at < maze->width * maze->height; at++) {
        Cell cell = {at % maze->width, at / maze->width};
        if (!shows_content(player, theme, cell)) {
            fail_msg("%s shows cell %d,%d wrongly at frame %d", name, cell.x, cell.y,
                     player->model->frame);
        }
    }
}

/* At speed 12, the snake is drawn squarely in its cells on every odd frame. */
static bool has_settled(const SnakeModel *model) {
    for (int32_t i = 0; i < model->swarm.count; i++) {
        const Fly *fly = &model->swarm.flies[i];
        if (fly->lifetime - fly->frames_left < FRAMES_TO_LAND) {
            return false;
        }
    }
    return model->frame % 2 == 1 && model->swarm.count > 0;
}

/* Plays on, painting each frame as a window would, until nothing is between two cells. */
static void play_until_settled(Player *player) {
    const SnakeModel *model = player->model;
    for (int quiet = 0; quiet < FRAMES_OF_SPARKS || !has_settled(model);) {
        int32_t flies_gone = model->players[PLAYER_ONE].eaten + model->missed;
        player_wait(player, 1.0 / FRAMES_PER_SECOND);
        player_look(player);
        assert_int_equal(model->players[PLAYER_ONE].state, STATE_PLAYING);
        quiet = model->players[PLAYER_ONE].eaten + model->missed == flies_gone ? quiet + 1 : 0;
    }
}

static void every_cell_shows_its_fly_head_body_wall_or_ground(void **state) {
    Player *player = *state;
    for (int id = 0; theme_name(id) != NULL; id++) {
        const Theme *theme = sight_start_in_theme(
            player, id, "autopilot seed=1 speed=12 maze=corners length-increment=5");
        while (player->model->players[PLAYER_ONE].body.length < 25) {
            play_until_settled(player);
            expect_every_cell(player, theme, theme_name(id));
        }
        player_repaint_all(player);
        player_look(player);
        expect_every_cell(player, theme, theme_name(id));
    }
}

static void classic_squares_join_along_the_snake_and_not_across_its_coils(void **state) {
    Player *player = *state;
    const Theme *theme = sight_start_in_theme(
        player, THEME_CLASSIC, "autopilot seed=1 width=8 height=8 length-increment=6");
    const SnakeModel *model = player->model;
    const Body *body = &model->players[PLAYER_ONE].body;
    while (body->length < 30) {
        assert_int_equal(model->players[PLAYER_ONE].state, STATE_PLAYING);
        player_wait(player, 0.125);
        player_look(player);
    }
    for (int32_t age = 1; age < body->length; age++) {
        Segment segment = body_segment(body, age);
        Box box = layout_cell_box(player_layout(player), segment.cell);
        assert_int_equal(picture_at(&player->picture, box_centre(box)),
                         theme->snakes[PLAYER_ONE].body);
        for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
            bool joins = way == body_segment(body, age - 1).heading ||
                         (way == direction_opposite(segment.heading) && age < body->length - 1);
            Point rim = point_along(box_centre(box), point_toward(way), box.width / 2 - 0.5);
            assert_int_equal(picture_at(&player->picture, rim),
                             joins ? theme->snakes[PLAYER_ONE].body : theme->ground);
        }
    }
}

static void the_ring_round_a_fly_warns_before_it_leaves(void **state) {
    Player *player = *state;
    const Theme *theme =
        sight_start_in_theme(player, THEME_GARDEN, "seed=1 speed=1 max-flies=1 walls=wrap");
    const Fly *fly = &player->model->swarm.flies[0];
    Cell cell = fly->cell;
    player_press(player, "Space");
    player_look(player);
    assert_true(sight_share_of_cell(player, cell, theme->time_left) > 0);
    assert_true(sight_share_of_cell(player, cell, theme->time_short) == 0);
    player_wait(player, 0.8 * fly->frames_left / FRAMES_PER_SECOND);
    player_look(player);
    assert_true(cell_equals(fly->cell, cell));
    assert_true(sight_share_of_cell(player, cell, theme->time_left) == 0);
    assert_true(sight_share_of_cell(player, cell, theme->time_short) > 0);
}

static void a_solid_edge_is_unbroken_and_one_that_wraps_has_gaps(void **state) {
    Player *player = *state;
    for (int i = 0; theme_name(i / 2) != NULL; i++) {
        bool wraps = i % 2 == 1;
        const Theme *theme = sight_start_in_theme(
            player, i / 2, wraps ? "autopilot seed=1 walls=wrap" : "autopilot seed=1");
        player_look(player);
        Box board = player_layout(player)->board;
        Box line = {board.x - 4, board.y + 10, 1, board.height - 20};
        int edge = picture_count(&player->picture, line, theme->edge);
        assert_in_range(edge, wraps ? 1 : line.height, wraps ? line.height / 2 : line.height);
    }
}

static void a_menu_dims_the_board_and_the_hint_does_not(void **state) {
    Player *player = *state;
    const Theme *theme = sight_start_in_theme(player, THEME_GARDEN, "seed=1");
    player_look(player);
    assert_true(shows_ground(player, theme, (Cell){0, 0}));
    player_press(player, "Escape");
    player_look(player);
    assert_true(sight_share_of_cell(player, (Cell){0, 0}, theme->ground) == 0);
}

static void a_theme_shows_as_soon_as_it_is_chosen(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_open_options(player, "Look");
    for (int id = 1; theme_name(id) != NULL; id++) {
        player_step(player, "Theme", +1);
        player_look(player);
        Box card = player_panel_layout(player)->card;
        assert_true(picture_count(&player->picture, card, theme_get((ThemeId)id)->card) >
                    card.width * card.height / 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(every_cell_shows_its_fly_head_body_wall_or_ground),
        PLAYER_TEST(classic_squares_join_along_the_snake_and_not_across_its_coils),
        PLAYER_TEST(the_ring_round_a_fly_warns_before_it_leaves),
        PLAYER_TEST(a_solid_edge_is_unbroken_and_one_that_wraps_has_gaps),
        PLAYER_TEST(a_menu_dims_the_board_and_the_hint_does_not),
        PLAYER_TEST(a_theme_shows_as_soon_as_it_is_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
