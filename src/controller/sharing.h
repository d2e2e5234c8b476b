/* What the player takes out of Snake: a line for the clipboard, a replay file, or a backup. */
#ifndef SNAKE_CONTROLLER_SHARING_H
#define SNAKE_CONTROLLER_SHARING_H

#include "controller/games/game_type.h"
#include "controller/host.h"

/* Copies a line with the score and the game's challenge. If the clipboard refuses, the line goes to
 * the store's sink; and a game that is too long for a challenge is offered as a file. */
CopyState sharing_copy(const Store *store, const Options *options, const Game *game,
                       const Bests *bests);

/* The same for a best score, whose replay is read. */
CopyState sharing_copy_score(const Store *store, const Options *options, const Score *score);

/* Copies a line with a maze's code, as a link if the host or the options know a site. If the
 * clipboard refuses, the line goes to `sink`. */
CopyState sharing_copy_maze(const Store *store, const Options *options, const Maze *maze,
                            const char *name);

/* Lets the player save a game's replay. One that is too long is reported. */
void sharing_offer_replay(Host *host, const Replay *game, ProblemSink sink);

/* Saves a backup, and says where it went or why it could not. */
void sharing_offer_backup(Host *host, Store *store, ProblemSink sink);

/* The label of the button that copies, which says how the last try went. */
const char *sharing_copy_label(Host *host, CopyState state);

/* The same for a button that shares a maze. */
const char *sharing_maze_label(CopyState state);

#endif
