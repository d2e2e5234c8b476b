#include "platform/bot/bot_driver.h"

/* While an answer is late, the game stops this long before its move. The host therefore ticks again
 * after this long, and the bot is checked again. */
enum { LOOK_AGAIN = MICROSECONDS / 200 };

static void begin(void *context) {
    BotDriver *driver = context;
    for (Seat *seat = driver->seats; seat < driver->seats + MAX_PLAYERS; seat++) {
        seat->asked = seat->asked == ASKED_NOTHING ? ASKED_NOTHING : ASKED_FOR_AN_OLD_GAME;
    }
}

/* Asks a bot for its move, or checks on its answer. It asks in the frame before the move, as
 * simulate does, so both give the same game. */
static BotState consult(Seat *seat, const SnakeModel *model, int player) {
    if (seat->asked == ASKED_FOR_AN_OLD_GAME &&
        bot_listen(seat->bot, seat->waited) != BOT_THINKING) {
        seat->asked = ASKED_NOTHING;
    }
    if (seat->asked == ASKED_NOTHING) {
        bot_ask(seat->bot, model, player);
        seat->asked = ASKED_FOR_THIS_GAME;
        seat->waited = 0;
    }
    return seat->asked == ASKED_FOR_THIS_GAME ? bot_listen(seat->bot, seat->waited) : BOT_THINKING;
}

static void explain_failure(BotDriver *driver, int player) {
    driver->notice = driver->seats[player].bot->failure;
    if (player == PLAYER_TWO) {
        problem_locate(&driver->notice, "%s", "--bot2");
    }
    problem_locate(&driver->notice, "The game cannot go on");
}

/* A move needs an answer from every bot in the game. If one fails, the reason is put in
 * `notice`. */
static BotState consult_all(BotDriver *driver, const SnakeModel *model) {
    Driver seating = bot_as_driver(driver);
    BotState all = BOT_ANSWERED;
    for (int player = 0; player < MAX_PLAYERS && all != BOT_FAILED; player++) {
        Seat *seat = &driver->seats[player];
        BotState state = driver_steers(&seating, &model->rules, player)
                             ? consult(seat, model, player)
                             : BOT_ANSWERED;
        if (state == BOT_FAILED) {
            explain_failure(driver, player);
        }
        all = state != BOT_ANSWERED ? state : all;
    }
    return all;
}

static void steer(BotDriver *driver, SnakeModel *model) {
    for (Seat *seat = driver->seats; seat < driver->seats + MAX_PLAYERS; seat++) {
        if (seat->asked == ASKED_FOR_THIS_GAME) {
            bot_steer(seat->bot, model);
            seat->asked = ASKED_NOTHING;
        }
    }
}

static void hold(BotDriver *driver, BotState state, SnakeModel *model, int64_t elapsed) {
    int64_t leeway = snake_model_time_to_frame(model) - LOOK_AGAIN;
    if (state == BOT_FAILED) {
        driver->pause(&driver->notice);
    } else if (leeway > 0) {
        snake_model_advance(model, elapsed < leeway ? elapsed : leeway, INT32_MAX);
    }
}

static bool advance(void *context, SnakeModel *model, int64_t elapsed, int32_t last_frame) {
    BotDriver *driver = context;
    if (elapsed > LONGEST_STEP) {
        return false;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        driver->seats[player].waited += elapsed;
    }
    while (snake_model_is_playing(model)) {
        bool needs_answer = snake_model_move_is_due(model);
        BotState state = needs_answer ? consult_all(driver, model) : BOT_ANSWERED;
        int64_t to_frame = snake_model_time_to_frame(model);
        if (state != BOT_ANSWERED) {
            hold(driver, state, model, elapsed);
            break;
        }
        if (model->frame == last_frame) {
            break; /* checked after asking, so that the bots have seen this frame */
        }
        if (elapsed < to_frame) {
            snake_model_advance(model, elapsed, INT32_MAX);
            break;
        }
        if (needs_answer) {
            steer(driver, model);
        }
        snake_model_advance(model, to_frame, INT32_MAX);
        elapsed -= to_frame;
    }
    return true;
}

Driver bot_as_driver(BotDriver *driver) {
    return (Driver){{driver->seats[PLAYER_ONE].bot != NULL, driver->seats[PLAYER_TWO].bot != NULL},
                    begin,
                    advance,
                    driver};
}
