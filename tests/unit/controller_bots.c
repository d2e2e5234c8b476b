/* Games with a bot: who steers, what is saved, stepping, and the frame and cell in the bar. */
#include "platform/bot/bot_driver.h"
#include "support/check.h"
#include "support/player.h"

#include <poll.h>

static const char GOES_UP[] = "while read -r line; do echo up; done";

typedef struct {
    Bot bot;
    BotDriver bot_driver;
    Driver driver;
} Fixture;

static void fail_on_pause(const Problem *notice) {
    fail_msg("%s", notice->text);
}

static void start(Player *player, Fixture *fixture, int snake, const char *flags) {
    Problem problem;
    assert_true(bot_start(&fixture->bot, (BotSetup){GOES_UP, INT32_MAX}, &problem));
    fixture->bot_driver = (BotDriver){.pause = fail_on_pause};
    fixture->bot_driver.seats[snake].bot = &fixture->bot;
    fixture->driver = bot_as_driver(&fixture->bot_driver);
    player->host->driver = &fixture->driver;
    player_start(player, flags);
}

static void finish(Player *player, Fixture *fixture) {
    player_kill(player);
    bot_stop(&fixture->bot);
}

/* The test's clock is its own, so the real process is given some real time too. */
static void let_run(Player *player) {
    player_wait(player, 0.05);
    poll(NULL, 0, 1);
}

static void wait_for_screen(Player *player, const char *screen) {
    for (int tries = 0; tries < 20000 && !player_is_on(player, screen); tries++) {
        let_run(player);
    }
    assert_string_equal(player_screen(player), screen);
}

static void each_step_stops_on_the_next_question(void **state) {
    Player *player = *state;
    Fixture fixture;
    start(player, &fixture, PLAYER_ONE, "autopilot seed=1 speed=5");
    player_press(player, "Space");
    static const int32_t QUESTIONS[] = {4, 9, 14, 19, 23, 28};
    for (size_t i = 0; i < COUNT_OF(QUESTIONS); i++) {
        if (i % 2 == 0) {
            player_press(player, "Period");
        } else {
            player_click(player, "Step");
        }
        wait_for_screen(player, "ready");
        assert_int_equal(player->model->frame, QUESTIONS[i]);
        assert_int_equal(player->model->pace.moves, i);
    }
    player_press(player, "Comma");
    assert_string_equal(player_screen(player), "ready");
    player_press(player, "Space");
    wait_for_screen(player, "result");
    finish(player, &fixture);
}

static void assert_coordinates(const Player *player, const char *label, Cell cell) {
    Coordinates shown = player_bar(player).coordinates;
    assert_string_equal(shown.label, label);
    assert_true(cell_equals(shown.cell, cell));
    assert_int_equal(shown.frame, player_shown_model(player)->frame);
}

static void a_replay_shows_the_head_or_the_cell_under_the_mouse(void **state) {
    Player *player = *state;
    player_play_for(player, "seed=1", 0.5);
    player_press(player, "C Space Period");
    assert_null(player_bar(player).coordinates.label); /* a person's game has neither key */
    assert_string_equal(player_screen(player), "ready");
    player_finish_game(player, 1);
    player_choose_for_game(player, "Watch the replay");
    assert_null(player_bar(player).coordinates.label);
    player_press(player, "Home Period C");
    player_look(player);
    assert_coordinates(player, "Head", (Cell){12, 14});
    Point point = box_centre(layout_cell_box(player_layout(player), (Cell){23, 2}));
    player_point(player, POINTER_MOVE, point, MOUSE);
    assert_coordinates(player, "Cell", (Cell){23, 2});
    assert_true(player_look(player).count > 0);
    player_point(player, POINTER_MOVE, (Point){1, 1}, MOUSE);
    assert_coordinates(player, "Head", (Cell){12, 14});
    player_press(player, "C");
    assert_null(player_bar(player).coordinates.label);
}

static void a_person_plays_the_second_bot_and_nothing_is_saved(void **state) {
    Player *player = *state;
    Fixture fixture;
    start(player, &fixture, PLAYER_TWO, "players=2 seed=1");
    assert_string_equal(player_bar(player).name, "Against a bot");
    player_press(player, "Left");
    wait_for_screen(player, "result");
    assert_int_equal(player->model->players[PLAYER_ONE].turns.heading, DIRECTION_LEFT);
    assert_int_equal(player->model->players[PLAYER_TWO].turns.heading, DIRECTION_UP);
    assert_shows(player, "The bot wins the round");
    assert_shows(player, "You ran into the wall");
    assert_int_equal(fake_count(player->host, "unfinished") + fake_count(player->host, "replays") +
                         fake_count(player->host, "progress") + fake_count(player->host, "scores"),
                     0);
    finish(player, &fixture);
}

static void the_second_bot_leaves_a_game_for_one_alone(void **state) {
    Player *player = *state;
    Fixture fixture;
    start(player, &fixture, PLAYER_TWO, "seed=1");
    player_finish_game(player, 1);
    assert_int_equal(fixture.bot.question.line.length, 0);
    assert_int_equal(fake_count_scores(player->host), 1);
    finish(player, &fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(each_step_stops_on_the_next_question),
        PLAYER_TEST(a_replay_shows_the_head_or_the_cell_under_the_mouse),
        PLAYER_TEST(a_person_plays_the_second_bot_and_nothing_is_saved),
        PLAYER_TEST(the_second_bot_leaves_a_game_for_one_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
