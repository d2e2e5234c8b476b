/* Lets bots steer a game in a window. While an answer is late, game time stops but the window still
 * responds. */
#ifndef SNAKE_PLATFORM_BOT_BOT_DRIVER_H
#define SNAKE_PLATFORM_BOT_BOT_DRIVER_H

#include "controller/games/driver.h"
#include "platform/bot/bot.h"

typedef enum { ASKED_NOTHING, ASKED_FOR_THIS_GAME, ASKED_FOR_AN_OLD_GAME } Asked;

/* A snake's bot, and how far its question has got. */
typedef struct {
    Bot *bot; /* or NULL */
    Asked asked;
    int64_t waited; /* how long the answer has taken, not counting pauses */
} Seat;

/* The caller sets each seat's `bot` and `pause`, and zeroes the rest. */
typedef struct {
    Seat seats[MAX_PLAYERS];
    void (*pause)(const Problem *notice); /* called when a failed bot's move is due */
    Problem notice;
} BotDriver;

/* Returns the Driver through which the controller lets the bots steer. */
Driver bot_as_driver(BotDriver *driver);

#endif
