/* The commands, and the flags that are not options. Parsing and --help both read these tables. */
#ifndef SNAKE_DESKTOP_FLAGS_H
#define SNAKE_DESKTOP_FLAGS_H

typedef enum {
    COMMAND_PLAY,
    COMMAND_SIMULATE,
    COMMAND_REPLAY,
    COMMAND_VERIFY,
    COMMAND_SCORES
} Command;
enum { COMMAND_COUNT = COMMAND_SCORES + 1 };

/* Sets of commands. */
enum {
    FOR_PLAY = 1 << COMMAND_PLAY,
    FOR_SIMULATE = 1 << COMMAND_SIMULATE,
    FOR_REPLAY = 1 << COMMAND_REPLAY,
    FOR_VERIFY = 1 << COMMAND_VERIFY,
    FOR_SCORES = 1 << COMMAND_SCORES,
    FOR_GAMES = FOR_PLAY | FOR_SIMULATE,
    FOR_ALL = (1 << COMMAND_COUNT) - 1
};

typedef enum {
    FLAG_SEED,
    FLAG_DAILY,
    FLAG_AUTOPILOT,
    FLAG_RECORD,
    FLAG_TRACE,
    FLAG_KEYS,
    FLAG_FRAMES,
    FLAG_GAMES,
    FLAG_JSON,
    FLAG_HELP,
    FLAG_VERSION
} FlagId;
enum { FLAG_COUNT = FLAG_VERSION + 1, DEFAULT_FRAMES = 100000 };

typedef struct {
    const char *name;
    const char *arguments;
    const char *help;
} CommandSpec;

typedef struct {
    const char *name;
    const char *value;   /* its name in --help, or NULL if the flag takes none */
    const char *accepts; /* for messages */
    int commands;
    const char *help;
} FlagSpec;

/* By Command. */
extern const CommandSpec COMMAND_TABLE[COMMAND_COUNT];

/* By FlagId. */
extern const FlagSpec FLAG_TABLE[FLAG_COUNT];

#endif
