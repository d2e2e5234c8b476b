/* The links and commands that 36be5fd wrote. Both name the same options, which a launch reads. */
#include "options/mazes.h"
#include "support/check.h"
#include "support/player.h"

#define BOARD "width=24 height=18 walls=wrap maze=rooms"
#define PLAY "speed=12 initial-length=3 length-increment=2 max-flies=3 scoring=flies"
#define SHARED "seed=7 " BOARD " " PLAY " steering=absolute"

static const Rules *start_with_a_saved_mode(Player *player, const char *flags) {
    fake_put(player->host, "settings.ini", span_of("mode = stones\ngoal = 5\nspeed = 3\n"));
    player_start(player, flags);
    return &player->model->rules;
}

static void an_old_link_gives_its_game_whatever_mode_and_goal_are_saved(void **state) {
    Player *player = *state;
    Rules shared = {.maze = mazes_get(MAZE_ROOMS),
                    .walls = WALLS_WRAP,
                    .speed = 12,
                    .initial_length = 3,
                    .length_increment = 2,
                    .max_flies = 3};
    assert_true(rules_equal(start_with_a_saved_mode(player, SHARED), &shared));
    assert_int_equal(player->model->seed, 7);
}

static void a_mode_or_goal_that_is_added_to_it_counts(void **state) {
    const Rules *rules = start_with_a_saved_mode(*state, "mode=rush " SHARED);
    assert_true(rules->mode == MODE_RUSH && rules->goal == NO_GOAL);
    rules = start_with_a_saved_mode(*state, SHARED " goal=9");
    assert_true(rules->mode == MODE_CLASSIC && rules->goal == 9);
}

static void a_link_that_names_less_keeps_what_is_saved(void **state) {
    const Rules *rules = start_with_a_saved_mode(*state, "seed=7 " BOARD);
    assert_true(rules->mode == MODE_STONES && rules->goal == 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(an_old_link_gives_its_game_whatever_mode_and_goal_are_saved),
        PLAYER_TEST(a_mode_or_goal_that_is_added_to_it_counts),
        PLAYER_TEST(a_link_that_names_less_keeps_what_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
