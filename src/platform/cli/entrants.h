/* The bots in a contest: their names, their results, and the table that ranks them. */
#ifndef SNAKE_PLATFORM_CLI_ENTRANTS_H
#define SNAKE_PLATFORM_CLI_ENTRANTS_H

#include "platform/cli/command_line.h"

typedef enum { VERDICT_LOSS, VERDICT_DRAW, VERDICT_WIN, VERDICT_COUNT } Verdict;

typedef struct {
    char *name;
    char *file_name; /* the name, with whatever is unsafe in a file's name written as %XX */
    const char *command;
    int32_t *scores;
    size_t games;
    size_t capacity; /* of `scores` */
    int64_t total;   /* of `scores` */
    size_t forfeits;
    size_t verdicts[VERDICT_COUNT]; /* in a duel */
    int error_lines;                /* that it has printed to stderr */
    bool is_warned;                 /* of a spare line */
} Entrant;

typedef struct {
    Entrant *list;
    size_t count;
    bool is_duel;
} Entrants;

/* Reads and checks the line's NAME=COMMAND arguments. Free the entrants either way. */
bool entrants_read(Entrants *entrants, const CommandLine *line, Problem *problem);

/* Counts a game. */
void entrant_add_game(Entrant *entrant, int32_t score, Verdict verdict);

/* Appends the table, best first. Each entrant must have played, and its scores are sorted. */
void entrants_write_table(Entrants *entrants, bool as_json, Text *text);

/* Releases them. */
void entrants_free(Entrants *entrants);

#endif
