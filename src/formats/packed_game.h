/* A one-player game packed into letters and digits: the body of a challenge code. */
#ifndef SNAKE_FORMATS_PACKED_GAME_H
#define SNAKE_FORMATS_PACKED_GAME_H

#include "records/replay.h"

/* They bound the time and memory that a stranger's code can take. The frames are 69 minutes. */
enum { PACKED_FRAME_LIMIT = 100000, PACKED_TURN_LIMIT = 100000 };

/* Appends the digits. Fails if the game is beyond the limits, or has a rule with no place. */
bool packed_game_write(const Replay *game, Text *text, Problem *problem);

/* Reads digits into an empty replay, without playing it. Free the replay either way. */
bool packed_game_read(Span digits, Replay *game, Problem *problem);

#endif
