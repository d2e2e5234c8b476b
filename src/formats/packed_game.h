/* A one-player game packed into letters and digits: the body of a challenge code. */
#ifndef SNAKE_FORMATS_PACKED_GAME_H
#define SNAKE_FORMATS_PACKED_GAME_H

#include "records/game_setup.h"

/* These limit the time and memory that a stranger's code can take. 100,000 frames are 69
 * minutes. */
enum { PACKED_FRAME_LIMIT = 100000, PACKED_TURN_LIMIT = 100000 };

/* Extra information that a challenge may carry. All zeroes means none. */
typedef struct {
    char maze_name[MAZE_NAME_SIZE];
    Answer answer;
} ChallengeNotes;

/* Appends the digits of a game, and of its notes unless they are NULL. Fails if the game is over
 * the limits, or has a rule that the format cannot hold. */
bool packed_game_write(const Replay *game, const ChallengeNotes *notes, Text *text,
                       Problem *problem);

/* Reads digits into an empty replay, without playing it. Pass NULL for `notes` if the digits have
 * none. Free the replay either way. */
bool packed_game_read(Span digits, Replay *game, ChallengeNotes *notes, Problem *problem);

#endif
