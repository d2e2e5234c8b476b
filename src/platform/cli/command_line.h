/* Reads the command line. Flags are never abbreviated, so a new one cannot break an old script. */
#ifndef SNAKE_PLATFORM_CLI_COMMAND_LINE_H
#define SNAKE_PLATFORM_CLI_COMMAND_LINE_H

#include "options/launch.h"
#include "platform/cli/flags.h"
#include "records/key_script.h"
#include "records/replay.h"

typedef struct {
    const char *program; /* the program's name, from argv[0] */
    Subcommand command;
    const char *file;      /* the FILE argument, or NULL */
    const char *challenge; /* a text with a code in it, or NULL */
    Launch launch;
    const char *trace_path;
    const char *record_path;
    const char *keep_folder;
    const char **entrants; /* a contest's NAME=COMMAND arguments */
    size_t entrant_count;
    const char *bots[MAX_PLAYERS]; /* each snake's command, or NULL */
    const char *repeated_bot_flag; /* a bot flag that was given twice, or NULL */
    int64_t bot_timeout;           /* in microseconds */
    KeyScript keys[MAX_PLAYERS];
    uint32_t frames;
    uint32_t games;
    bool is_duel;
    bool wants_json;
    bool wants_help;
    bool wants_version;
} CommandLine;

/* Parses the arguments. Call command_line_free even if it fails. */
bool command_line_parse(CommandLine *line, int count, char *const arguments[], Problem *problem);

/* Checks that the flags go together, reads the maze file if one is named, and fills in a bot's
 * defaults. */
bool command_line_settle(CommandLine *line, Problem *problem);

/* Reads the game that the command was given, from a challenge code or a replay file. Only a
 * challenge is verified here. Free the replay even if it fails. */
bool command_line_read_game(const CommandLine *line, Replay *replay, Problem *problem);

/* Frees the command line's memory. */
void command_line_free(CommandLine *line);

#endif
