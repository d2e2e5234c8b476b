/* A one-player game packed into letters and digits: the body of a challenge code. */
#ifndef SNAKE_FORMATS_PACKED_GAME_H
#define SNAKE_FORMATS_PACKED_GAME_H

#include "records/game_setup.h"

/* They bound the time and memory that a stranger's code can take. The frames are 69 minutes. */
enum { PACKED_FRAME_LIMIT = 100000, PACKED_TURN_LIMIT = 100000 };

/* What a challenge may say besides its game. All zeroes says nothing. */
typedef struct {
    char maze_name[MAZE_NAME_SIZE];
    Answer answer;
} ChallengeNotes;

/* Appends the digits of a game and, unless they are NULL, its notes. Fails if the game is beyond
 * the limits, or has a rule with no place. */
bool packed_game_write(const Replay *game, const ChallengeNotes *notes, Text *text,
                       Problem *problem);

/* Reads digits into an empty replay, without playing it. `notes` is NULL for digits that have none.
 * Free the replay either way. */
bool packed_game_read(Span digits, Replay *game, ChallengeNotes *notes, Problem *problem);

#endif
