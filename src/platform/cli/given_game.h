/* The recorded game that a command is given, as a replay file or as a challenge. */
#ifndef SNAKE_PLATFORM_CLI_GIVEN_GAME_H
#define SNAKE_PLATFORM_CLI_GIVEN_GAME_H

#include "platform/cli/command_line.h"
#include "records/replay.h"

/* Reads the command line's challenge, which is checked by playing it, or else its replay file,
 * which is not. Free the replay either way. */
bool given_game_read(const CommandLine *line, Replay *replay, Problem *problem);

#endif
