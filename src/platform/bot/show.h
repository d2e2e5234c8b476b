/* A bot in a window. The game's time stands still while an answer is late, and the window goes on.
 */
#ifndef SNAKE_PLATFORM_BOT_SHOW_H
#define SNAKE_PLATFORM_BOT_SHOW_H

#include "controller/driver.h"
#include "platform/bot/bot.h"

typedef enum { ASKED_NOTHING, ASKED_FOR_THIS_GAME, ASKED_FOR_AN_OLD_GAME } Asked;

/* Start with `bot` and `pause` set. */
typedef struct {
    Bot *bot;
    void (*pause)(const Problem *notice); /* is called whenever a move is due from a failed bot */
    Asked asked;
    int64_t waited; /* for the answer, not counting pauses */
    Problem notice;
} BotShow;

/* What the controller needs to let the bot steer. */
Driver bot_show_driver(BotShow *show);

#endif
