/* Finds the unfinished games: those in the player's files, and those still on their way there. */
#ifndef SNAKE_STORAGE_SAVED_GAMES_H
#define SNAKE_STORAGE_SAVED_GAMES_H

#include "records/unfinished.h"
#include "storage/saver.h"

typedef struct {
    GameId id;
    Replay replay;
} SavedGame;

/* The unfinished games, latest first. */
UnfinishedList saved_games_list(Saver *saver);

/* Reads one of them, for the caller to free. Returns whether there is a game to go on with. */
bool saved_games_read(Saver *saver, const GameId *id, SavedGame *game);

/* Sets one aside, because it does not play out as recorded. */
void saved_games_reject(Saver *saver, const GameId *id, const Problem *fault);

/* Moves the single saved game of an earlier Snake, if there is one, among the unfinished games. */
void saved_games_adopt(Saver *saver, Date today);

#endif
