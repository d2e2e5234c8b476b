#include "platform/bot/bot_driver.h"

/* A game that waits stops this far short of its move, so the host looks again after that long. */
enum { LOOK_AGAIN = MICROSECONDS / 200 };

static void begin(void *context) {
    BotDriver *driver = context;
    driver->asked = driver->asked == ASKED_NOTHING ? ASKED_NOTHING : ASKED_FOR_AN_OLD_GAME;
}

/* It asks in the frame before the move, as simulate does, so both give the same game. */
static BotState consult(BotDriver *driver, const SnakeModel *model) {
    if (driver->asked == ASKED_FOR_AN_OLD_GAME &&
        bot_listen(driver->bot, driver->waited) != BOT_THINKING) {
        driver->asked = ASKED_NOTHING;
    }
    if (driver->asked == ASKED_NOTHING) {
        bot_ask(driver->bot, model);
        driver->asked = ASKED_FOR_THIS_GAME;
        driver->waited = 0;
    }
    return driver->asked == ASKED_FOR_THIS_GAME ? bot_listen(driver->bot, driver->waited)
                                                : BOT_THINKING;
}

static void hold(BotDriver *driver, BotState state, SnakeModel *model, int64_t elapsed) {
    int64_t leeway = snake_model_time_to_frame(model) - LOOK_AGAIN;
    if (state == BOT_FAILED) {
        driver->notice = driver->bot->failure;
        problem_locate(&driver->notice, "The game cannot go on");
        driver->pause(&driver->notice);
    } else if (leeway > 0) {
        snake_model_advance(model, elapsed < leeway ? elapsed : leeway, INT32_MAX);
    }
}

static bool advance(void *context, SnakeModel *model, int64_t elapsed) {
    BotDriver *driver = context;
    if (elapsed > LONGEST_STEP) {
        return false;
    }
    driver->waited += elapsed;
    while (snake_model_is_playing(model)) {
        bool needs_answer = snake_model_move_is_due(model);
        BotState state = needs_answer ? consult(driver, model) : BOT_ANSWERED;
        int64_t to_frame = snake_model_time_to_frame(model);
        if (state != BOT_ANSWERED) {
            hold(driver, state, model, elapsed);
            break;
        }
        if (elapsed < to_frame) {
            snake_model_advance(model, elapsed, INT32_MAX);
            break;
        }
        if (needs_answer) {
            bot_steer(driver->bot, model);
            driver->asked = ASKED_NOTHING;
        }
        snake_model_advance(model, to_frame, INT32_MAX);
        elapsed -= to_frame;
    }
    return true;
}

Driver bot_as_driver(BotDriver *driver) {
    return (Driver){N_("Bot"), begin, advance, driver};
}
