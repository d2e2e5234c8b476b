/* Reads the command line. Flags are never abbreviated, so a new one cannot break an old script. */
#ifndef SNAKE_PLATFORM_CLI_COMMAND_LINE_H
#define SNAKE_PLATFORM_CLI_COMMAND_LINE_H

#include "options/launch.h"
#include "platform/cli/flags.h"
#include "records/key_script.h"

typedef struct {
    const char *program; /* as the player calls it */
    Subcommand command;
    const char *file;      /* of the commands that take one */
    const char *challenge; /* a text with a code in it, or NULL */
    Launch launch;
    const char *trace_path;
    const char *record_path;
    const char *bot;     /* its command, or NULL */
    int64_t bot_timeout; /* in microseconds */
    KeyScript keys;
    KeyScript second_keys;
    uint32_t frames;
    uint32_t games;
    bool wants_json;
    bool wants_help;
    bool wants_version;
} CommandLine;

/* Reads the arguments. Free the line either way. */
bool command_line_parse(CommandLine *line, int count, char *const arguments[], Problem *problem);

/* Releases its lists of keys. */
void command_line_free(CommandLine *line);

#endif
