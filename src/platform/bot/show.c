#include "platform/bot/show.h"

/* A game that waits stops this far short of its move, so the host looks again after that long. */
enum { LOOK_AGAIN = MICROSECONDS / 200 };

static void begin(void *context) {
    BotShow *show = context;
    show->asked = show->asked == ASKED_NOTHING ? ASKED_NOTHING : ASKED_FOR_AN_OLD_GAME;
}

/* It asks in the frame before the move, as simulate does, so both give the same game. */
static BotState consult(BotShow *show, const SnakeModel *model) {
    if (show->asked == ASKED_FOR_AN_OLD_GAME &&
        bot_listen(show->bot, show->waited) != BOT_THINKING) {
        show->asked = ASKED_NOTHING;
    }
    if (show->asked == ASKED_NOTHING) {
        bot_ask(show->bot, model);
        show->asked = ASKED_FOR_THIS_GAME;
        show->waited = 0;
    }
    return show->asked == ASKED_FOR_THIS_GAME ? bot_listen(show->bot, show->waited) : BOT_THINKING;
}

static void hold(BotShow *show, BotState state, SnakeModel *model, int64_t elapsed) {
    int64_t leeway = snake_model_time_to_frame(model) - LOOK_AGAIN;
    if (state == BOT_FAILED) {
        problem_set(&show->notice, "The game cannot go on: %s", show->bot->failure.text);
        show->pause(&show->notice);
    } else if (leeway > 0) {
        snake_model_advance(model, elapsed < leeway ? elapsed : leeway, INT32_MAX);
    }
}

static bool advance(void *context, SnakeModel *model, int64_t elapsed) {
    BotShow *show = context;
    if (elapsed > LONGEST_STEP) {
        return false;
    }
    show->waited += elapsed;
    while (model->state == STATE_PLAYING) {
        bool needs_answer = snake_model_move_is_due(model);
        BotState state = needs_answer ? consult(show, model) : BOT_ANSWERED;
        int64_t to_frame = snake_model_time_to_frame(model);
        if (state != BOT_ANSWERED) {
            hold(show, state, model, elapsed);
            break;
        }
        if (elapsed < to_frame) {
            snake_model_advance(model, elapsed, INT32_MAX);
            break;
        }
        if (needs_answer) {
            bot_steer(show->bot, model);
            show->asked = ASKED_NOTHING;
        }
        snake_model_advance(model, to_frame, INT32_MAX);
        elapsed -= to_frame;
    }
    return true;
}

Driver bot_show_driver(BotShow *show) {
    return (Driver){"Bot", begin, advance, show};
}
