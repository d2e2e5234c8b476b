/* A bot's show, with a real process and a clock that the test turns. */
#include "platform/bot/show.h"
#include "support/check.h"
#include "support/scenario.h"

#include <poll.h>

enum { FRAME = MICROSECONDS / FRAMES_PER_SECOND + 1 };

typedef struct {
    SnakeModel *model;
    Bot bot;
    BotShow show;
    Driver driver;
} Stage;

static void note_pause(const Problem *notice) {
    const char *cause = mock_ptr_type(const char *);
    assert_contains(notice->text, cause);
}

static void begin_game(Stage *stage) {
    Rules rules = scenario_rules();
    snake_model_start(stage->model, &rules, 1);
    stage->driver.begin(stage->driver.context);
}

static void start(Stage *stage, SnakeModel *model, const char *command) {
    Problem problem;
    assert_true(bot_start(&stage->bot, command, MICROSECONDS, &problem));
    stage->model = model;
    stage->show = (BotShow){&stage->bot, note_pause};
    stage->driver = bot_show_driver(&stage->show);
    begin_game(stage);
}

static void pass(Stage *stage, int64_t elapsed) {
    assert_true(stage->driver.advance(stage->driver.context, stage->model, elapsed));
}

static void await_answer(Stage *stage) {
    while (stage->show.asked != ASKED_FOR_THIS_GAME || stage->bot.state == BOT_THINKING) {
        pass(stage, 0);
        poll(NULL, 0, 1);
    }
}

static void time_stands_still_for_a_silent_bot_until_its_timeout(void **state) {
    Stage stage;
    start(&stage, *state, "cat >/dev/null");
    for (int frame = 0; frame < FRAMES_PER_SECOND; frame++) {
        pass(&stage, FRAME);
        assert_int_equal(stage.model->frame, 0);
        assert_true(snake_model_time_to_frame(stage.model) > 1000); /* or the host would spin */
    }
    will_return(note_pause, "longer than its timeout of 1 s");
    pass(&stage, FRAME);
    bot_stop(&stage.bot);
}

static void an_answer_waits_for_its_move_and_no_time_is_lost(void **state) {
    Stage stage;
    start(&stage, *state, "while read -r line; do echo left; done");
    await_answer(&stage);
    pass(&stage, FRAME / 2);
    assert_true(stage.model->frame == 0 && stage.model->snake.turns.count == 0);
    pass(&stage, FRAME);
    assert_int_equal(stage.model->frame, 1);
    assert_int_equal(stage.model->snake.turns.heading, DIRECTION_LEFT);
    assert_in_range(snake_model_time_to_frame(stage.model), FRAME / 2 - 2, FRAME / 2 + 2);
    assert_false(stage.driver.advance(stage.driver.context, stage.model, LONGEST_STEP + 1));
    bot_stop(&stage.bot);
}

static void an_answer_for_an_old_game_does_not_steer_the_new_one(void **state) {
    Stage stage;
    start(&stage, *state, "read -r line; echo left; read -r line; echo right; cat >/dev/null");
    pass(&stage, 0);
    begin_game(&stage);
    await_answer(&stage);
    pass(&stage, FRAME);
    assert_int_equal(stage.model->snake.turns.heading, DIRECTION_RIGHT);
    bot_stop(&stage.bot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODEL_TEST(time_stands_still_for_a_silent_bot_until_its_timeout),
        MODEL_TEST(an_answer_waits_for_its_move_and_no_time_is_lost),
        MODEL_TEST(an_answer_for_an_old_game_does_not_steer_the_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
