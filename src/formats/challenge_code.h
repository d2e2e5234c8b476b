/* The challenge code, as docs/challenges.md describes it: a whole game in one word, made to
 * survive a chat program. Players copy it as part of a line that gives the score. */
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

/* The same two, for a game alone. */
bool challenge_code_write(const Replay *game, Text *text, Problem *problem);
bool challenge_code_read(Span text, Replay *game, Problem *problem);

/* Appends a game in the least room: as its code, or as a replay file if it can have none. */
bool packed_replay_write(const Replay *game, Text *text, Problem *problem);

/* Reads either form, as replay_text_parse does: the game is not played. */
bool packed_replay_parse(Span file, Replay *game, Problem *problem);

typedef struct {
    const char *feat; /* a sentence, such as "I scored 12 in Snake (Stones, fast)." */
    const char
        *address; /* of the site; if it is NULL or empty, the line says how to open the code */
    ChallengeNotes notes;
    bool concedes; /* it answers a better game, so it does not ask the friend to beat it */
    const Language *language;
} ChallengeWords;

/* Appends the line that a player copies for a friend, with no newline. Appends nothing, and fails,
 * if the game can have no code. */
bool challenge_line_write(const Replay *game, ChallengeWords words, Text *text, Problem *problem);

#endif
