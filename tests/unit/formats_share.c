#include "formats/share.h"
#include "options/options.h"
#include "support/check.h"

static void expect_shared(const char *maze_path, bool is_autopilot, const char *part) {
    Options options = options_default();
    Replay game = {.rules = options_to_rules(&options), .outcome = {.score = 7}};
    maze_add_wall(&game.rules.maze, (Cell){1, 1});
    Text line = {0};
    share_write(&game, maze_path, (ShareStyle){"snake", .is_autopilot = is_autopilot}, &line);
    assert_contains(line.bytes, part);
    text_free(&line);
}

static void the_line_says_who_scored(void **state) {
    expect_shared("maze", false, "I scored 7 in Snake. Your turn: snake --seed 0");
    expect_shared("maze", true, "The autopilot scored 7 in Snake. Your turn: snake --seed 0");
}

static void a_maze_file_stays_that_file(void **state) {
    expect_shared("/home/it's ", false, "--maze 'it'\\''s ' --speed");
    expect_shared("/home/Rooms", false, "--maze ./'Rooms' --speed");
    expect_shared("/home/a\n\x1b'", false, "--maze $'a\\012\\033\\047' --speed");
}

static void a_bot_gets_the_credit_for_its_score(void **state) {
    Replay game = {.rules = {.maze = {24, 18}}, .outcome = {.score = 7}};
    Text line = {0};
    share_write(&game, "", (ShareStyle){"snake", .is_bot = true, .is_autopilot = true}, &line);
    assert_contains(line.bytes, "My bot scored 7");
    text_free(&line);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_gets_the_credit_for_its_score),
        cmocka_unit_test(the_line_says_who_scored),
        cmocka_unit_test(a_maze_file_stays_that_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
