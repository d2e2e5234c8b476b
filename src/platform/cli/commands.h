/* The program's commands. Each returns its exit status, and sets the problem if it fails. */
#ifndef SNAKE_PLATFORM_CLI_COMMANDS_H
#define SNAKE_PLATFORM_CLI_COMMANDS_H

#include "platform/cli/command_line.h"

typedef enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_MISUSED = 2 } Status;

/* Plays in a window. */
Status command_play(const CommandLine *line, Problem *problem);

/* Shows a replay in a window. */
Status command_replay(const CommandLine *line, Problem *problem);

/* Plays without a window and without the player's files. */
Status command_simulate(const CommandLine *line, Problem *problem);

/* Ranks bots, also without the player's files. */
Status command_contest(const CommandLine *line, Problem *problem);

/* Runs a replay without a window. */
Status command_verify(const CommandLine *line, Problem *problem);

/* Prints the code or link of a replay or a maze. */
Status command_share(const CommandLine *line, Problem *problem);

/* Prints the best scores. */
Status command_scores(const CommandLine *line, Problem *problem);

/* Writes the player's records file. */
Status command_export(const CommandLine *line, Problem *problem);

/* Merges a records file into the player's files. */
Status command_import(const CommandLine *line, Problem *problem);

#endif
