/* Reads the player's files. Whatever is wrong with one is reported, and the game goes on. */
#ifndef SNAKE_STORAGE_LOADING_H
#define SNAKE_STORAGE_LOADING_H

#include "options/options.h"
#include "records/replay.h"
#include "records/scores.h"
#include "storage/stored_file.h"

/* How to read the scores file into a list. */
Reading reading_of_scores(ScoreList *list);

/* How to read a replay, without playing it. */
Reading reading_of_replay(File file, Replay *replay);

/* Applies the settings, and the maze file that they name, leaving the options valid. */
StoredState load_settings(Host *host, Options *options, ProblemSink sink);

/* Adds the best scores to a list. From a damaged file it rescues the scores that are whole. */
StoredState load_scores(Host *host, ScoreList *list, Problem *notice);

#endif
