/* The line that a player copies for a friend: the score, the game's name and its challenge. */
#ifndef SNAKE_FORMATS_CHALLENGE_LINE_H
#define SNAKE_FORMATS_CHALLENGE_LINE_H

#include "records/replay.h"

typedef struct {
    const char *score;   /* a phrase, such as "I scored 12" */
    const char *name;    /* of the game, such as "Stones, fast, rooms" */
    const char *address; /* of the page, or NULL for the desktop's command */
} ChallengeWords;

/* Appends one line, with no newline. Appends nothing, and fails, if the game can have no code. */
bool challenge_line_write(const Replay *game, ChallengeWords words, Text *text, Problem *problem);

#endif
