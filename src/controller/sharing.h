/* Games that leave Snake or come into it: a line for the clipboard, and replay files. */
#ifndef SNAKE_CONTROLLER_SHARING_H
#define SNAKE_CONTROLLER_SHARING_H

#include "controller/game.h"
#include "controller/host.h"
#include "records/game_name.h"

/* Copies a line with the score and the game's challenge. If the clipboard refuses, the line goes to
 * `sink`; and a game that is too long for a challenge is offered as a file. */
CopyState sharing_copy(Host *host, const Game *game, GameName name, ProblemSink sink);

/* Lets the player save a game's replay. One that is too long is reported. */
void sharing_offer_replay(Host *host, const Replay *game, ProblemSink sink);

/* Reads a replay file that the player picked, for the caller to free. */
bool sharing_read_replay(Span contents, Replay *replay, Problem *problem);

#endif
