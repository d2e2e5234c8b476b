/* Games that leave Snake or come into it: a line for the clipboard, and replay files. */
#ifndef SNAKE_CONTROLLER_SHARING_H
#define SNAKE_CONTROLLER_SHARING_H

#include "controller/game.h"
#include "controller/host.h"
#include "options/options.h"

/* Copies the score, with the command or link that gives a friend the same game. If the
 * clipboard refuses, the line goes to `sink`. */
CopyState sharing_copy(Host *host, const Game *game, const Options *options, ProblemSink sink);

/* Lets the player save a game's replay. One that is too long is reported. */
void sharing_offer_replay(Host *host, const Replay *game, ProblemSink sink);

/* Reads a replay file that the player picked, for the caller to free. */
bool sharing_read_replay(Span contents, Replay *replay, Problem *problem);

#endif
