/* A bot is another program, which is asked for each move of one snake. It may misbehave, so no call
 * here waits longer than the timeout, and only a short line of its output is buffered. */
#ifndef SNAKE_PLATFORM_BOT_BOT_H
#define SNAKE_PLATFORM_BOT_BOT_H

#include "base/problem.h"
#include "platform/bot/question.h"
#include "platform/bot/supervisor.h"

typedef enum { BOT_THINKING, BOT_ANSWERED, BOT_FAILED } BotState;

typedef struct {
    const char *command;
    int64_t timeout;      /* for each answer, in microseconds */
    ProblemSink warnings; /* told once if the bot prints a spare line */
    ProblemSink errors;   /* gets each line of its stderr; all zeroes shares Snake's stderr */
} BotSetup;

typedef struct {
    BotSetup setup;
    Supervised process;
    BotState state;
    Question question;
    int player;  /* the player that the question is about */
    size_t sent; /* how many bytes of the question have been sent */
    char heard[256];
    size_t heard_length;
    bool has_spare_line;
    Text error_line; /* the unfinished line of its stderr */
    Direction answer;
    Problem failure; /* why it failed; BOT_FAILED is final */
} Bot;

/* Starts the command. Call it before starting any thread. Call bot_stop even if it fails. */
bool bot_start(Bot *bot, BotSetup setup, Problem *problem);

/* Prepares the question for a player's next move. The last question must have been answered. */
void bot_ask(Bot *bot, const SnakeModel *model, int player);

/* Sends the question and reads the answer as far as it can without blocking. `waited` is how long
 * the bot has had so far. */
BotState bot_listen(Bot *bot, int64_t waited);

/* Steers the snake in the direction that the bot answered. */
void bot_steer(const Bot *bot, SnakeModel *model);

/* Asks, waits and steers. Returns false if the bot has failed. */
bool bot_take_turn(Bot *bot, SnakeModel *model, int player);

/* Ends the bot and every process that it started. */
void bot_stop(Bot *bot);

#endif
