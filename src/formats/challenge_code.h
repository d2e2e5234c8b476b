/* A challenge code holds a whole game in one word, which can be sent through a chat program.
 * Players copy it as part of a line that gives the score. docs/challenges.md describes it. */
#ifndef SNAKE_FORMATS_CHALLENGE_CODE_H
#define SNAKE_FORMATS_CHALLENGE_CODE_H

#include "formats/code.h"
#include "formats/packed_game.h"

typedef struct {
    Replay game;
    ChallengeNotes notes;
} Challenge;

/* Appends the code. Appends nothing, and fails, if the game is "too long" or not for one player. */
bool challenge_write(const Replay *game, const ChallengeNotes *notes, Text *text, Problem *problem);

/* Finds the first valid code in a text, such as a link or a copied line, and plays its game to
 * check it. On success the caller frees the game; on failure the challenge is untouched. */
bool challenge_read(Span text, Challenge *challenge, Problem *problem);

/* The same as the two functions above, but without notes. */
bool challenge_code_write(const Replay *game, Text *text, Problem *problem);
bool challenge_code_read(Span text, Replay *game, Problem *problem);

/* Appends a game in its shortest form: as a code, or as a replay file if no code can hold it. */
bool packed_replay_write(const Replay *game, Text *text, Problem *problem);

/* Parses either form. Like replay_text_parse, it does not play the game to verify it. */
bool packed_replay_parse(Span file, Replay *game, Problem *problem);

typedef struct {
    const char *feat;    /* a sentence, such as "I scored 12 in Snake (Stones, fast)." */
    const char *address; /* the site's address; without one, the line says how to open the code */
    ChallengeNotes notes;
    bool concedes; /* the friend's game was better, so the line says "You won!" */
    const Language *language;
} ChallengeWords;

/* Appends the line that a player copies for a friend, with no newline. If no code can hold the
 * game, it fails and appends nothing. */
bool challenge_line_write(const Replay *game, ChallengeWords words, Text *text, Problem *problem);

#endif
