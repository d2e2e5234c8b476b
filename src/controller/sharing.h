/* Exports things from Snake: a line for the clipboard, a replay file, or a records file. */
#ifndef SNAKE_CONTROLLER_SHARING_H
#define SNAKE_CONTROLLER_SHARING_H

#include "controller/games/game_type.h"
#include "controller/host.h"

/* Copies a line with the game's score and challenge code. If the clipboard refuses, the line is
 * shown as a notice. A game that is too long for a code is offered as a file instead. */
CopyState sharing_copy(const Store *store, const Options *options, const Game *game,
                       const Bests *bests);

/* Does the same for a best score, by reading its replay. */
CopyState sharing_copy_score(const Store *store, const Options *options, const Score *score);

/* Copies a line with a maze's code, as a link if the host or the options name a site. If the
 * clipboard refuses, the line is shown as a notice. */
CopyState sharing_copy_maze(const Store *store, const Options *options, const Maze *maze,
                            const char *name);

/* Lets the player save a game's replay, or reports that it is too long. */
void sharing_offer_replay(Host *host, const Replay *game, ProblemSink sink);

/* Saves a backup, and says where it went or why it could not. */
void sharing_offer_backup(Host *host, Store *store, ProblemSink sink);

/* The label of the copy button, which shows the result of the last attempt. */
const char *sharing_copy_label(Host *host, CopyState state);

/* The same for a button that shares a maze. */
const char *sharing_maze_label(CopyState state);

#endif
