/* The tasks that save a game. */
#ifndef SNAKE_STORAGE_SAVE_GAME_H
#define SNAKE_STORAGE_SAVE_GAME_H

#include "records/unfinished.h"
#include "storage/task.h"

/* Enters a game's score, and then keeps it among the unfinished games or takes it off. */
Task *save_game_task(Host *host, const GameToSave *game);

/* Writes a game to where --record points. */
Task *save_recording_task(Host *host, const Replay *replay);

/* Whether a game in this state belongs among the unfinished ones. */
bool save_game_is_unfinished(const GameToSave *game);

/* The game's entry in their list. */
UnfinishedEntry save_game_entry(const GameToSave *game);

#endif
