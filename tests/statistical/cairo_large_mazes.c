/* The largest mazes on each screen that shows one. A preview is one shape, with every wall in it.
 */
#include "support/check.h"
#include "support/player.h"

enum { SIDE = 200, OPEN_COLUMNS = 8 };

static bool is_solid(int x, int y) {
    return true;
}

static bool is_chequered(int x, int y) {
    return (x + y) % 2 == 0;
}

/* Walls in this pattern, beside a corridor to play in. */
static void open_maze(Player *player, bool (*is_wall)(int x, int y)) {
    Text maze = {0};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            bool is_start = x == OPEN_COLUMNS / 2 && y == SIDE / 2;
            bool has_wall = x == OPEN_COLUMNS || (x > OPEN_COLUMNS && is_wall(x, y));
            text_add(&maze, span_of(is_start ? "^" : has_wall ? "#" : "."));
        }
        text_add(&maze, span_of("\n"));
    }
    snake_open_file(player->snake, "large.txt", text_span(&maze));
    text_free(&maze);
    player_look(player);
    assert_int_equal(player->model->rules.maze.width, SIDE);
}

static void visit_from_menu(Player *player, const char *label) {
    player_press(player, "Escape");
    player_choose_in_records(player, label);
    player_look(player);
    player_press(player, "Escape Escape Escape");
}

static void each_screen_shows_them(void **state) {
    Player *player = *state;
    bool (*const patterns[])(int, int) = {is_solid, is_chequered};
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        player_start_afresh(player, "seed=1 speed=24");
        open_maze(player, patterns[i]);
        player_open_options(player, "Board");
        player_look(player);
        assert_true(maze_equals(&player_panel(player)->preview, &player->model->rules.maze));
        player_press(player, "Escape Escape");
        player_catch(player, 1);
        player_press(player, "R");
        visit_from_menu(player, "Unfinished games");
        player_finish_game(player, 1);
        player_look(player);
        visit_from_menu(player, "Best scores");
        player_choose_for_game(player, "Watch the replay");
        player_look(player);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(each_screen_shows_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
