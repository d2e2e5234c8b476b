/* The commands, and the flags that are not options. Parsing and --help both read these tables. */
#ifndef SNAKE_PLATFORM_CLI_FLAGS_H
#define SNAKE_PLATFORM_CLI_FLAGS_H

typedef enum {
    SUBCOMMAND_PLAY,
    SUBCOMMAND_SIMULATE,
    SUBCOMMAND_CONTEST,
    SUBCOMMAND_REPLAY,
    SUBCOMMAND_VERIFY,
    SUBCOMMAND_SHARE,
    SUBCOMMAND_EXPORT,
    SUBCOMMAND_IMPORT,
    SUBCOMMAND_SCORES
} Subcommand;
enum { SUBCOMMAND_COUNT = SUBCOMMAND_SCORES + 1 };

/* Sets of commands, as bit masks. */
enum {
    FOR_PLAY = 1 << SUBCOMMAND_PLAY,
    FOR_SIMULATE = 1 << SUBCOMMAND_SIMULATE,
    FOR_CONTEST = 1 << SUBCOMMAND_CONTEST,
    FOR_REPLAY = 1 << SUBCOMMAND_REPLAY,
    FOR_VERIFY = 1 << SUBCOMMAND_VERIFY,
    FOR_SCORES = 1 << SUBCOMMAND_SCORES,
    FOR_OWN_GAMES = FOR_PLAY | FOR_SIMULATE, /* where flags choose who steers */
    FOR_GAMES = FOR_OWN_GAMES | FOR_CONTEST,
    FOR_ALL = (1 << SUBCOMMAND_COUNT) - 1
};

typedef enum {
    FLAG_SEED,
    FLAG_GARDEN,
    FLAG_DAY,
    FLAG_DAILY,
    FLAG_PLAYERS,
    FLAG_RIVAL,
    FLAG_AUTOPILOT,
    FLAG_BOT,
    FLAG_BOT2,
    FLAG_BOT_TIMEOUT,
    FLAG_RECORD,
    FLAG_CHALLENGE,
    FLAG_TRACE,
    FLAG_KEYS,
    FLAG_KEYS2,
    FLAG_FRAMES,
    FLAG_GAMES,
    FLAG_DUEL,
    FLAG_KEEP,
    FLAG_JSON,
    FLAG_HELP,
    FLAG_VERSION
} FlagId;
enum { FLAG_COUNT = FLAG_VERSION + 1 };
enum { DEFAULT_FRAMES = 100000, DEFAULT_BOT_SECONDS = 5, CONTEST_SEED = 1, CONTEST_GAMES = 20 };

typedef struct {
    const char *name;
    const char *arguments;
    const char *help;
    const char *file_kind; /* what its FILE is called in messages; NULL if it takes none */
} SubcommandSpec;

typedef struct {
    const char *name;
    const char *value;   /* the value's name in --help, or NULL if the flag takes none */
    const char *accepts; /* describes the valid values, for error messages */
    int commands;
    const char *help;
} FlagSpec;

/* Indexed by Subcommand. */
extern const SubcommandSpec SUBCOMMAND_TABLE[SUBCOMMAND_COUNT];

/* Indexed by FlagId. */
extern const FlagSpec FLAG_TABLE[FLAG_COUNT];

#endif
