/* What a command line's flags mean together, once each has been read alone. */
#ifndef SNAKE_PLATFORM_CLI_COMBINATION_H
#define SNAKE_PLATFORM_CLI_COMBINATION_H

#include "platform/cli/command_line.h"

/* Checks that they go together, reads a maze file that they name, and fills in a bot's defaults. */
bool combination_settle(CommandLine *line, Problem *problem);

#endif
