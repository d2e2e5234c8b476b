/* Bots in a window. While an answer is late the game's time stands still, but not the window. */
#ifndef SNAKE_PLATFORM_BOT_BOT_DRIVER_H
#define SNAKE_PLATFORM_BOT_BOT_DRIVER_H

#include "controller/games/driver.h"
#include "platform/bot/bot.h"

typedef enum { ASKED_NOTHING, ASKED_FOR_THIS_GAME, ASKED_FOR_AN_OLD_GAME } Asked;

/* A snake's bot, and how far its question has got. */
typedef struct {
    Bot *bot; /* or NULL */
    Asked asked;
    int64_t waited; /* for the answer, not counting pauses */
} Seat;

/* Start with the seats' bots and `pause` set. */
typedef struct {
    Seat seats[MAX_PLAYERS];
    void (*pause)(const Problem *notice); /* is called whenever a move is due from a failed bot */
    Problem notice;
} BotDriver;

/* What the controller needs to let the bots steer. */
Driver bot_as_driver(BotDriver *driver);

#endif
