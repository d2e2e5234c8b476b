/* A bot: another program, which is asked for each move of one snake. It is trusted with
 * nothing: no call here waits past its time limit, and only one short line from it is held. */
#ifndef SNAKE_PLATFORM_BOT_BOT_H
#define SNAKE_PLATFORM_BOT_BOT_H

#include "base/problem.h"
#include "platform/bot/question.h"
#include "platform/bot/supervisor.h"

typedef enum { BOT_THINKING, BOT_ANSWERED, BOT_FAILED } BotState;

typedef struct {
    const char *command;
    int64_t timeout;      /* for each answer, in microseconds */
    ProblemSink warnings; /* is told once if it prints a spare line */
    ProblemSink errors;   /* is handed each line of its stderr; with all zeroes it shares Snake's */
} BotSetup;

typedef struct {
    BotSetup setup;
    Supervised process;
    BotState state;
    Question question;
    int player;  /* whom the question is for */
    size_t sent; /* bytes of the question */
    char heard[256];
    size_t heard_length;
    bool has_spare_line;
    Text error_line; /* the part that has been read */
    Direction answer;
    Problem failure; /* once it is BOT_FAILED, which it then stays */
} Bot;

/* Starts the command. Call it before starting any thread, and call bot_stop either way. */
bool bot_start(Bot *bot, BotSetup setup, Problem *problem);

/* Begins to ask about a player's next move. The last question must have been answered. */
void bot_ask(Bot *bot, const SnakeModel *model, int player);

/* Carries the question on without waiting. `waited` is the time that it has had so far. */
BotState bot_listen(Bot *bot, int64_t waited);

/* Steers as it has answered. */
void bot_steer(const Bot *bot, SnakeModel *model);

/* Asks, waits and steers. Returns false if the bot has failed. */
bool bot_take_turn(Bot *bot, SnakeModel *model, int player);

/* Ends it and all that it started. */
void bot_stop(Bot *bot);

#endif
