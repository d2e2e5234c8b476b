/* A bot in a window, with a real process and a clock that the test turns. */
#include "platform/bot/bot_driver.h"
#include "support/check.h"
#include "support/scenario.h"

#include <poll.h>

enum { FRAME = MICROSECONDS / FRAMES_PER_SECOND + 1 };

typedef struct {
    SnakeModel *model;
    Bot bot;
    BotDriver bot_driver;
    Driver driver;
} Fixture;

static void note_pause(const Problem *notice) {
    const char *cause = mock_ptr_type(const char *);
    assert_contains(notice->text, cause);
}

static void begin_game(Fixture *fixture) {
    Rules rules = scenario_rules();
    snake_model_start(fixture->model, &rules, 1);
    fixture->driver.begin(fixture->driver.context);
}

static void start(Fixture *fixture, SnakeModel *model, const char *command) {
    Problem problem;
    assert_true(bot_start(&fixture->bot, (BotSetup){command, MICROSECONDS}, &problem));
    fixture->model = model;
    fixture->bot_driver = (BotDriver){{{&fixture->bot}}, note_pause};
    fixture->driver = bot_as_driver(&fixture->bot_driver);
    begin_game(fixture);
}

static void pass(Fixture *fixture, int64_t elapsed) {
    assert_true(
        fixture->driver.advance(fixture->driver.context, fixture->model, elapsed, INT32_MAX));
}

static void await_answer(Fixture *fixture) {
    while (fixture->bot_driver.seats[PLAYER_ONE].asked != ASKED_FOR_THIS_GAME ||
           fixture->bot.state == BOT_THINKING) {
        pass(fixture, 0);
        poll(NULL, 0, 1);
    }
}

static void time_stands_still_for_a_silent_bot_until_its_timeout(void **state) {
    Fixture fixture;
    start(&fixture, *state, "cat >/dev/null");
    for (int frame = 0; frame < FRAMES_PER_SECOND; frame++) {
        pass(&fixture, FRAME);
        assert_int_equal(fixture.model->frame, 0);
        assert_true(snake_model_time_to_frame(fixture.model) > 1000); /* or the host would spin */
    }
    will_return(note_pause, "longer than its timeout of 1 s");
    pass(&fixture, FRAME);
    bot_stop(&fixture.bot);
}

static void an_answer_waits_for_its_move_and_no_time_is_lost(void **state) {
    Fixture fixture;
    start(&fixture, *state, "while read -r line; do echo left; done");
    await_answer(&fixture);
    pass(&fixture, FRAME / 2);
    assert_true(fixture.model->frame == 0 && fixture.model->players[PLAYER_ONE].turns.count == 0);
    pass(&fixture, FRAME);
    assert_int_equal(fixture.model->frame, 1);
    assert_int_equal(fixture.model->players[PLAYER_ONE].turns.heading, DIRECTION_LEFT);
    assert_in_range(snake_model_time_to_frame(fixture.model), FRAME / 2 - 2, FRAME / 2 + 2);
    assert_false(
        fixture.driver.advance(fixture.driver.context, fixture.model, LONGEST_STEP + 1, INT32_MAX));
    bot_stop(&fixture.bot);
}

static void an_answer_for_an_old_game_does_not_steer_the_new_one(void **state) {
    Fixture fixture;
    start(&fixture, *state, "read -r line; echo left; read -r line; echo right; cat >/dev/null");
    pass(&fixture, 0);
    begin_game(&fixture);
    await_answer(&fixture);
    pass(&fixture, FRAME);
    assert_int_equal(fixture.model->players[PLAYER_ONE].turns.heading, DIRECTION_RIGHT);
    bot_stop(&fixture.bot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEL_TEST(time_stands_still_for_a_silent_bot_until_its_timeout),
        MODEL_TEST(an_answer_waits_for_its_move_and_no_time_is_lost),
        MODEL_TEST(an_answer_for_an_old_game_does_not_steer_the_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
