/* The bots that --bot and --bot2 name. */
#ifndef SNAKE_PLATFORM_CLI_FLAG_BOTS_H
#define SNAKE_PLATFORM_CLI_FLAG_BOTS_H

#include "platform/bot/bot.h"
#include "platform/cli/command_line.h"

/* Starts the bots, and leaves NULL for a snake that has none. Call flag_bots_stop even if it
 * fails. */
bool flag_bots_start(Bot *bots[MAX_PLAYERS], const CommandLine *line, Problem *problem);

/* Stops the bots and frees them. */
void flag_bots_stop(Bot *bots[MAX_PLAYERS]);

#endif
