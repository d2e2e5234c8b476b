/* Sparks, shake and confetti: there by default, and gone with reduced motion. */
#include "support/check.h"
#include "support/sight.h"

/* Whether there are any in the half second after the autopilot's first meal. */
static bool shows_sparks(Player *player, ThemeId theme) {
    int sparks = 0;
    while (player->model->players[PLAYER_ONE].eaten == 0) {
        assert_int_equal(player->model->players[PLAYER_ONE].state, STATE_PLAYING);
        player_wait(player, 1.0 / FRAMES_PER_SECOND);
    }
    for (int picture = 0; picture < 4; picture++) {
        player_wait(player, 0.125);
        player_look(player);
        sparks +=
            picture_count(&player->picture, player_layout(player)->board, theme_get(theme)->spark);
    }
    return sparks > 0;
}

/* The snake crashes at the top, so only a shake can change the bottom left corner. */
static bool shakes(Player *player) {
    bool has_moved = false;
    player_press(player, "Space");
    player_look(player);
    Box board = player_layout(player)->board;
    Box corner = {board.x - 10, board.y + board.height - 2, 20, 12};
    uint32_t still = picture_hash_in(&player->picture, corner);
    while (!player_is_on(player, "result")) {
        player_wait(player, 1.0 / FRAMES_PER_SECOND);
        if (player_is_on(player, "ending")) {
            player_look(player);
            has_moved |= picture_hash_in(&player->picture, corner) != still;
        }
    }
    return has_moved;
}

static bool shows_confetti(Player *player) {
    player_look(player);
    Box card = player_panel_layout(player)->card;
    return picture_count(&player->picture, card, theme_get(THEME_GARDEN)->spark) > 0;
}

static void a_meal_throws_sparks_unless_motion_is_reduced(void **state) {
    Player *player = *state;
    player_start(player, "autopilot seed=1");
    assert_true(shows_sparks(player, THEME_GARDEN));
    player_start(player, "autopilot seed=1 motion=reduced");
    assert_false(shows_sparks(player, THEME_GARDEN));
    player_start(player, "autopilot seed=1 theme=dusk");
    assert_true(shows_sparks(player, THEME_DUSK));
    player_start(player, "autopilot seed=1 theme=dusk motion=reduced");
    assert_false(shows_sparks(player, THEME_DUSK));
}

static void a_crash_shakes_the_board_unless_motion_is_reduced_or_the_theme_plain(void **state) {
    Player *player = *state;
    for (int i = 0; i < 2 * option_choice_count(OPTION_THEME); i++) {
        bool is_reduced = i % 2 == 1;
        sight_start_in_theme(player, i / 2,
                             is_reduced ? "seed=1 motion=reduced" : "seed=1 motion=standard");
        assert_int_equal(shakes(player), !is_reduced && i / 2 != THEME_CLASSIC);
    }
}

static void only_a_record_gets_confetti_and_not_with_reduced_motion(void **state) {
    Player *player = *state;
    player_start(player, "seed=1");
    player_finish_game(player, 3);
    assert_true(shows_confetti(player));
    player_start(player, "seed=1");
    player_finish_game(player, 1);
    assert_false(shows_confetti(player));
    player_start(player, "seed=1 motion=reduced");
    player_finish_game(player, 8);
    assert_shows(player, "A new record!");
    assert_false(shows_confetti(player));
}

static void the_score_dialog_is_animated_unless_motion_is_reduced(void **state) {
    Player *player = *state;
    for (int is_reduced = 0; is_reduced < 2; is_reduced++) {
        player_start(player, is_reduced ? "seed=1 motion=reduced" : "seed=1");
        player_finish_game(player, 0);
        uint32_t before = sight_look(player);
        player_wait(player, 0.05);
        assert_int_equal(sight_look(player) == before, is_reduced);
        player_wait(player, 0.45);
        assert_int_equal(sight_look(player) == before, is_reduced);
        assert_int_equal(snake_next_tick(player->snake, 1) == SNAKE_NEVER, is_reduced);
    }
}

static void the_systems_wish_for_calm_holds_unless_the_player_has_chosen(void **state) {
    Player *player = *state;
    player_start(player, "autopilot seed=1");
    snake_prefer_calm(player->snake, true);
    assert_false(shows_sparks(player, THEME_GARDEN));
    player_start(player, "autopilot seed=1 motion=standard");
    snake_prefer_calm(player->snake, true);
    assert_true(shows_sparks(player, THEME_GARDEN));
}

static bool has_fly_at(const SnakeModel *model, Cell cell) {
    return board_at(&model->board, cell) == CONTENT_FLY;
}

static bool shows_fly_at(Player *player, Cell cell) {
    player_look(player);
    return sight_share_of_cell(player, cell, theme_get(THEME_GARDEN)->fly) > 0;
}

/* Pauses, and resumes. A fly that has gone from the cell shows only before that. */
static void assert_a_pause_clears(Player *player, Cell cell) {
    assert_true(shows_fly_at(player, cell));
    player_press(player, "Space");
    assert_false(shows_fly_at(player, cell));
    player_press(player, "Space");
    assert_false(shows_fly_at(player, cell));
}

static void a_paused_board_shows_no_fly_that_has_left_or_been_eaten(void **state) {
    Player *player = *state;
    player_start(player, "seed=1 max-flies=10 walls=wrap");
    Cell cell = player->model->swarm.flies[0].cell;
    player_press(player, "Space");
    while (has_fly_at(player->model, cell)) {
        player_wait(player, 1.0 / FRAMES_PER_SECOND);
    }
    assert_int_equal(player->model->players[PLAYER_ONE].eaten, 0);
    assert_a_pause_clears(player, cell);

    player_start(player, "seed=2 speed=2");
    player_catch(player, 1);
    assert_a_pause_clears(player, serpent_head(&player->model->players[PLAYER_ONE]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_meal_throws_sparks_unless_motion_is_reduced),
        PLAYER_TEST(a_crash_shakes_the_board_unless_motion_is_reduced_or_the_theme_plain),
        PLAYER_TEST(a_paused_board_shows_no_fly_that_has_left_or_been_eaten),
        PLAYER_TEST(only_a_record_gets_confetti_and_not_with_reduced_motion),
        PLAYER_TEST(the_score_dialog_is_animated_unless_motion_is_reduced),
        PLAYER_TEST(the_systems_wish_for_calm_holds_unless_the_player_has_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
