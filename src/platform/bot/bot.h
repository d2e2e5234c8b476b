/* --bot: another program, which is asked for each move of the first snake. It is trusted with
 * nothing: no call here waits past its time limit, and only one short line from it is held. */
#ifndef SNAKE_PLATFORM_BOT_BOT_H
#define SNAKE_PLATFORM_BOT_BOT_H

#include "base/problem.h"
#include "platform/bot/question.h"
#include "platform/bot/supervisor.h"

typedef enum { BOT_THINKING, BOT_ANSWERED, BOT_FAILED } BotState;

typedef struct {
    Supervised process;
    int64_t timeout; /* for each answer, in microseconds */
    BotState state;
    Question question;
    size_t sent; /* bytes of the question */
    char heard[256];
    size_t heard_length;
    Direction answer;
    Problem failure; /* once it is BOT_FAILED, which it then stays */
} Bot;

/* Starts the command. Call it before starting any thread, and on success bot_stop later. */
bool bot_start(Bot *bot, const char *command, int64_t timeout, Problem *problem);

/* Begins to ask about the next move. The last question must have been answered. */
void bot_ask(Bot *bot, const SnakeModel *model);

/* Carries the question on without waiting. `waited` is the time that it has had so far. */
BotState bot_listen(Bot *bot, int64_t waited);

/* Steers as it has answered. */
void bot_steer(const Bot *bot, SnakeModel *model);

/* Asks, waits and steers. Returns false if the bot has failed. */
bool bot_take_turn(Bot *bot, SnakeModel *model);

/* Ends it and all that it started. */
void bot_stop(Bot *bot);

#endif
