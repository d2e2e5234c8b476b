/* Reads the command line. Flags are never abbreviated, so a new one cannot break an old script. */
#ifndef SNAKE_PLATFORM_CLI_COMMAND_LINE_H
#define SNAKE_PLATFORM_CLI_COMMAND_LINE_H

#include "options/launch.h"
#include "platform/cli/flags.h"
#include "records/key_script.h"
#include "records/replay.h"

typedef struct {
    const char *program; /* as the player calls it */
    Subcommand command;
    const char *file;      /* of the commands that take one */
    const char *challenge; /* a text with a code in it, or NULL */
    Launch launch;
    const char *trace_path;
    const char *record_path;
    const char *keep_folder;
    const char **entrants; /* of a contest, each as NAME=COMMAND */
    size_t entrant_count;
    const char *bots[MAX_PLAYERS]; /* each snake's command, or NULL */
    const char *repeated_bot_flag; /* or NULL */
    int64_t bot_timeout;           /* in microseconds */
    KeyScript keys[MAX_PLAYERS];
    uint32_t frames;
    uint32_t games;
    bool is_duel;
    bool wants_json;
    bool wants_help;
    bool wants_version;
} CommandLine;

/* Reads the arguments. Free the line either way. */
bool command_line_parse(CommandLine *line, int count, char *const arguments[], Problem *problem);

/* Checks that the flags go together, reads the maze file if one is named, and fills in a bot's
 * defaults. */
bool command_line_settle(CommandLine *line, Problem *problem);

/* Reads the game that the command was given: a challenge, which is verified by playing it, or a
 * replay file, which is not. Free the replay either way. */
bool command_line_read_game(const CommandLine *line, Replay *replay, Problem *problem);

/* Releases its lists. */
void command_line_free(CommandLine *line);

#endif
