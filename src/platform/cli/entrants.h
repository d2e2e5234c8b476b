/* The bots in a contest: their names, their results, and the table that ranks them. */
#ifndef SNAKE_PLATFORM_CLI_ENTRANTS_H
#define SNAKE_PLATFORM_CLI_ENTRANTS_H

#include "platform/cli/command_line.h"

typedef enum { VERDICT_LOSS, VERDICT_DRAW, VERDICT_WIN, VERDICT_COUNT } Verdict;

typedef struct {
    char *name;
    char *file_name; /* the name, with unsafe characters escaped as %XX */
    const char *command;
    int32_t *scores;
    size_t games;
    size_t capacity; /* of `scores` */
    int64_t total;   /* of `scores` */
    size_t forfeits;
    size_t verdicts[VERDICT_COUNT]; /* in a duel */
    int error_lines;                /* how many lines it has printed to stderr */
    bool is_warned;                 /* its spare line has been reported */
} Entrant;

typedef struct {
    Entrant *list;
    size_t count;
    bool is_duel;
} Entrants;

/* Reads and checks the NAME=COMMAND arguments. Call entrants_free even if it fails. */
bool entrants_read(Entrants *entrants, const CommandLine *line, Problem *problem);

/* Adds a game's result to the entrant's totals. */
void entrant_add_game(Entrant *entrant, int32_t score, Verdict verdict);

/* Appends the table, best first. Every entrant must have played a game. This sorts each entrant's
 * scores. */
void entrants_write_table(Entrants *entrants, bool as_json, Text *text);

/* Frees the entrants. */
void entrants_free(Entrants *entrants);

#endif
